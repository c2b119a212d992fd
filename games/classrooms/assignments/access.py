from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from games.classrooms.models import Room
from games.classrooms.views.rooms import in_own_room
from games.common.pages import Request, View


def in_own_assignment(view: View) -> View:
    """Hands the view the assignment, if the request comes from a teacher of its room."""

    @wraps(view)
    def wrapped(request: Request, room: Room, assignment: int, **arguments: Any) -> HttpResponse:
        return view(request, get_object_or_404(room.assignments, number=assignment), **arguments)

    return in_own_room(wrapped)
