"""A student's side of an assignment: the workshop's editor, at an address in the room."""

from functools import wraps

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from games.classrooms.assignments import hosting
from games.classrooms.views.joining import own_place
from games.common.pages import Request, View


def with_students_bench(view: View) -> View:
    @wraps(view)
    def wrapped(request: Request, code: str, assignment: int, **arguments: object) -> HttpResponse:
        if not (student := own_place(request, code)):
            raise PermissionDenied
        found = get_object_or_404(student.room.assignments, number=assignment)
        return view(request, hosting.bench_of(hosting.work_of(found, student)), **arguments)

    return never_cache(wrapped)
