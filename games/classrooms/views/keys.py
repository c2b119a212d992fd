"""The teacher's side of the students' keys: cards to print, a CSV, and replacing one."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.classrooms import sign_ins
from games.classrooms.models import Room, Student
from games.classrooms.views.rooms import in_own_room
from games.common.downloads import file_name, spreadsheet
from games.common.pages import Request
from games.common.sharing import others_can_reach, shared_url


@require_safe
@in_own_room
def show_cards(request: Request, room: Room) -> HttpResponse:
    return render(request, "classrooms/keys.html", _cards(request, room, room.students_by_name()))


@require_safe
@in_own_room
def download(request: Request, room: Room) -> HttpResponse:
    rows = [(each.name, each.school_id, each.key) for each in room.students_by_name()]
    name = file_name(room.title or room.code, "keys.csv")
    return spreadsheet(name, [("Name", "ID", "Key"), *rows])


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_room
def show_card(request: Request, room: Room, student_id: int) -> HttpResponse:
    """Its button replaces the key."""
    student = get_object_or_404(room.students, pk=student_id)
    if request.method == "POST":
        sign_ins.replace_key(room, student_id)
        messages.success(request, _("This is the new key. The old one no longer works."))
        return redirect(request.path)
    context = _cards(request, room, [student]) | {"student": student}
    return render(request, "classrooms/keys.html", context)


def _cards(request: Request, room: Room, students: list[Student]) -> dict[str, object]:
    # After the #, a key reaches no server's log, no Referer and no chat app's preview.
    url = shared_url(request, reverse("classrooms:own_key", args=[room.code]))
    return {
        "room": room,
        "cards": [(student, f"{url}#{student.key}") for student in students],
        "address": shared_url(request, reverse("classrooms:enter_code")).split("//")[1].rstrip("/"),
        "is_reachable": others_can_reach(url),
    }
