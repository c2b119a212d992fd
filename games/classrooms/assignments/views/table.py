"""The teacher's page of an assignment: a live table of the class. It may be on the projector."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import NaturalTimeFormatter
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.classrooms.assignments import progress, showing
from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.assignments.listing import Mask
from games.classrooms.assignments.models import Assignment
from games.classrooms.assignments.progress import Progress
from games.common.pages import Request, render_page
from games.common.sharing import shared_url
from games.workshop.verdicts import say

# The table asks by the clock and watches no bot, so that a class's typing cannot flood it.
REFRESH = timedelta(seconds=2)
REFRESH_FOR_A_STUDENT = timedelta(milliseconds=10)


class Row(NamedTuple):
    name: str
    url: str
    progress: Progress
    ago: str
    error: str
    stuck: str


@require_safe
@in_own_assignment
def show(request: Request, assignment: Assignment) -> HttpResponse:
    room, rows = assignment.room, _rows(assignment)
    grades = request.GET.get("grades", "shown" if assignment.shows_marks else "hidden")
    context = {
        "assignment": assignment,
        "exercise": assignment.exercise,
        "room": room,
        "address": shared_url(request, room.join_url).split("//")[1].rstrip("/"),
        "rows": rows,
        "grades": grades,
        "started": sum(bool(row.ago) for row in rows),
        "goals": [
            (goal, sum(goal.name in row.progress.reached for row in rows))
            for goal in assignment.exercise.goals
        ],
        "stuck": [row for row in rows if row.stuck],
        "stuck_after_saves": progress.STUCK_AFTER_SAVES,
        "shared": showing.shared(assignment).exists(),
        "unjudged": sum(row.progress.mark.is_unjudged for row in rows),
        "refresh_at": timezone.now() + REFRESH + len(rows) * REFRESH_FOR_A_STUDENT,
    }
    return render_page(request, "classrooms/assignments/table.html", "class", context)


@require_POST
@in_own_assignment
def hide_names(request: Request, assignment: Assignment) -> HttpResponse:
    with (room := assignment.room).changing():
        room.hides_names = request.POST.get("switch") == "on"
    return redirect(assignment)


def _rows(assignment: Assignment) -> list[Row]:
    """In the room's order, so that no row moves away from under the pointer."""
    room, url = assignment.room, assignment.get_absolute_url()
    found = {each.mark.student.pk: each for each in progress.of_class(assignment)}
    return [
        _row(student.name, f"{url}work/{student.pk}/", each, room.hides_names)
        for student in room.students_as_shown()
        if (each := found.get(student.pk))
    ]


def _row(name: str, url: str, found: Progress, hides_names: bool) -> Row:
    error = say(found.exercise, finding) if (finding := found.error) else ""
    if error and hides_names:  # It may quote the program.
        error = Mask([found.mark.student]).words(error)
    return Row(name, url, found, _ago(found.last_active), error, found.stuck)


def _ago(time: datetime | None) -> str:
    if not time:
        return ""
    if timezone.now() - time < timedelta(minutes=1):
        return _("Just now")
    # These units have the case that "ago" needs, as in "vor 2 Tagen".
    since = timesince(time, time_strings=NaturalTimeFormatter.past_substrings, depth=1)
    return _("%(time)s ago") % {"time": since}
