"""The teacher's page of an assignment."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.assignments.models import Assignment
from games.common.pages import Request


@require_safe
@in_own_assignment
def show(request: Request, assignment: Assignment) -> HttpResponse:
    context = {"assignment": assignment, "room": assignment.room}
    return render(request, "classrooms/assignments/table.html", context)
