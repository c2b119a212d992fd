"""The teacher's list of a room's students. It is one form, so every button saves the names."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from games.classrooms import membership
from games.classrooms.forms import RenameForm
from games.classrooms.models import Room
from games.classrooms.views.rooms import attendance_context, attendance_version, in_own_room
from games.common.pages import Request, is_up_to_date, nothing_new, render_page


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_room
def show(request: Request, room: Room) -> HttpResponse:
    if request.method == "POST":
        return save_names(request, room)
    if is_up_to_date(request, attendance_version(room)):
        return nothing_new()
    return show_list(request, room)


@require_POST
@in_own_room
def remove(request: Request, room: Room, student_id: int) -> HttpResponse:
    membership.remove(room, student_id)
    return save_names(request, room)


def save_names(request: Request, room: Room) -> HttpResponse:
    form = RenameForm(request.POST, room)
    if form.save():
        return redirect("classrooms:students", room.code)
    return show_list(request, room, form)


def show_list(request: Request, room: Room, form: RenameForm | None = None) -> HttpResponse:
    version = attendance_version(room)
    refused = {field.name: field for field in form or () if field.errors}
    students = room.students_by_name()
    rows = [(student, refused.get(f"name-{student.pk}")) for student in students]
    context = {"room": room, "rows": rows, "version": version}
    context |= attendance_context(room, students)
    return render_page(request, "classrooms/students.html", "students", context)
