"""How students find their assignments, and hear of what is new in the room."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect

from games.classrooms.assignments.models import Assignment, Work
from games.classrooms.models import Room, Round, Student
from games.common.live.signals import signal
from games.common.pages import Request


def front_page(request: Request, room: Room) -> HttpResponse | None:
    """Until a room has had a live round, it opens on its assignments, or on its only one."""
    match [] if room.round_number else list(room.assignments.only("room", "number")[:2]):
        case []:
            return None
        case [only]:
            return redirect(only.editor_url)
        case _:
            return redirect("assignments:own_list", room.code)


def works_of(student: Student) -> list[Work]:
    """One for each assignment, the newest first. Those not yet begun are not stored."""
    begun = {work.assignment_id: work for work in student.works.all()}
    works = []
    for assignment in student.room.assignments.defer("instructions", "starter").reverse():
        work = begun.get(assignment.pk, Work())
        work.assignment, work.student = assignment, student
        works.append(work)
    return works


def news_topic(room_id: int) -> str:
    """Students at work watch this and not the room, which changes with every classmate."""
    return f"room/{room_id}/news"


def announce(instance: Assignment | Round, **sent: Any) -> None:
    signal(news_topic(instance.room_id))
