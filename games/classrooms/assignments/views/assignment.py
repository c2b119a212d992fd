"""A teacher sets assignments, changes them, and takes the grades away."""

from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.classrooms.assignments import export, grading, managing
from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.assignments.forms import CopyForm, EditForm, ExtensionForm, NewForm
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Room
from games.classrooms.views.rooms import in_own_room, own_rooms
from games.common.downloads import file_name, spreadsheet
from games.common.names import fold
from games.common.pages import Request
from games.common.phrases import translated
from games.common.refusal import Refusal
from games.workshop.access import is_switched_off
from games.workshop.models import SWITCHED_OFF

RETRY_SECONDS = "2"

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
@in_own_room
def index(request: Request, room: Room) -> HttpResponse:
    form = NewForm(_sent(request), initial={"form_key": uuid4()})
    if form.is_valid():
        try:
            slug = form.cleaned_data.pop("exercise")
            return redirect(Assignment.add(room, slug, **form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    context = {
        "room": room,
        "form": form,
        "assignments": room.assignments.all(),
        "why_not_run": SWITCHED_OFF if is_switched_off() else "",
    }
    return render(request, "classrooms/assignments/index.html", context)


@form_page
@in_own_assignment
def edit(request: Request, assignment: Assignment) -> HttpResponse:
    form = EditForm(_sent(request), assignment)
    if not form.is_valid():
        return _show(request, assignment, "edit", form=form)
    managing.edit(assignment, **form.cleaned_data)
    messages.success(request, _("Saved."))
    return redirect(assignment)


@form_page
@in_own_assignment
def copy(request: Request, assignment: Assignment) -> HttpResponse:
    form = CopyForm(_sent(request), own_rooms(request), initial={"form_key": uuid4()})
    if form.is_valid():
        try:
            made = managing.copy(assignment, **form.cleaned_data)
            messages.success(
                request, _("This is the copy, in room %(room)s.") % {"room": made.room}
            )
            return redirect(made)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    return _show(request, assignment, "copy", form=form)


@form_page
@in_own_assignment
def delete(request: Request, assignment: Assignment) -> HttpResponse:
    if request.method != "POST":
        return _show(request, assignment, "delete")
    managing.delete(assignment)
    said = _("“%(title)s” is deleted, with its code and grades.")
    messages.success(request, said % {"title": translated(assignment)})
    return redirect("assignments:index", assignment.room.code)


@form_page
@in_own_assignment
def extensions(request: Request, assignment: Assignment) -> HttpResponse:
    form = ExtensionForm(_sent(request), assignment)
    if form.is_valid():
        managing.extend(assignment, **form.cleaned_data)
        return redirect("assignments:extensions", assignment.room.code, assignment.number)
    works = assignment.works.exclude(due=None).select_related("student")
    extended = sorted(works, key=lambda work: fold(str(work.student)))
    return _show(request, assignment, "extensions", form=form, extended=extended)


@require_POST
@in_own_assignment
def end_extension(request: Request, assignment: Assignment, student_id: int) -> HttpResponse:
    if student := assignment.room.students.filter(pk=student_id).first():
        managing.extend(assignment, student, None)
    return redirect("assignments:extensions", assignment.room.code, assignment.number)


@require_POST
@in_own_assignment
def judge_again(request: Request, assignment: Assignment) -> HttpResponse:
    if is_switched_off():
        messages.error(request, translated(SWITCHED_OFF))
    else:
        grading.judge_again(assignment)
    return redirect(assignment)


@require_safe
@in_own_assignment
def download_grades(request: Request, assignment: Assignment) -> HttpResponse:
    marks = grading.marks(assignment)
    if any(mark.is_judging for mark in marks):
        response = _show(request, assignment, "judging")
        response.status_code = 202
        response["Refresh"] = response["Retry-After"] = RETRY_SECONDS
        return response
    name = file_name(f"{assignment.room.code} {assignment.number} {assignment}", "grades.csv")
    return spreadsheet(name, export.rows(assignment, marks))


def _sent(request: Request) -> Any:
    return request.POST if request.method == "POST" else None


def _show(request: Request, assignment: Assignment, page: str, **context: Any) -> HttpResponse:
    context |= {"assignment": assignment, "room": assignment.room}
    return render(request, f"classrooms/assignments/{page}.html", context)
