"""What a teacher does to an assignment. Each of these raises Refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from games.classrooms.assignments import hosting
from games.classrooms.assignments.finding import news_topic
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Room, Student
from games.common.live.signals import signal
from games.common.refusal import Refusal
from games.workshop.models import Bot

COPIED = ("title", "instructions", "starter", "weights", "shows_marks")


def edit(assignment: Assignment, **fields: Any) -> None:
    with _changing(assignment):
        for name, value in fields.items():
            setattr(assignment, name, value)
        assignment.save(update_fields=fields)
        untouched = Bot.objects.filter(work__assignment=assignment, version=0)
        untouched.update(draft=assignment.starter_source)


def copy(assignment: Assignment, room: Room, **fields: Any) -> Assignment:
    """Without its due date, and without anybody's work."""
    fields |= {name: getattr(assignment, name) for name in COPIED}
    return Assignment.add(room, assignment.exercise_slug, **fields)


def extend(assignment: Assignment, student: Student, due: datetime | None) -> None:
    """None takes the extension back."""
    with _changing(assignment):
        work = hosting.work_of(assignment, student)
        assignment.works.filter(pk=work.pk).update(due=due)


def delete(assignment: Assignment) -> None:
    with _changing(assignment):
        Assignment.objects.filter(pk=assignment.pk).delete()


@contextmanager
def _changing(assignment: Assignment) -> Iterator[None]:
    with assignment.room.changing():
        if not Assignment.objects.filter(pk=assignment.pk).exists():
            raise Refusal(_("This assignment has been deleted."))
        yield
        signal(assignment.topic, news_topic(assignment.room_id))
