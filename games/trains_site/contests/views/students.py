"""The short addresses of a student's bot, which stand for assignment 1."""

import re
from functools import wraps

from django.http import Http404, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from games.classrooms.assignments.views.students import with_students_bench
from games.classrooms.contest import opens_on_contest
from games.classrooms.models import Room
from games.common.pages import Request, View, wants_partial
from games.trains_site.exercise.exercise import Trains
from games.workshop.bench import Bench
from games.workshop.views import editor


def with_trains_bench(view: View) -> View:
    @wraps(view)
    def wrapped(request: Request, bench: Bench, **arguments: object) -> HttpResponse:
        if bench.bot.exercise_slug != Trains.slug:
            raise Http404
        return view(request, bench, **arguments)

    return with_students_bench(wrapped)


def front_page(request: Request, room: Room) -> HttpResponse | None:
    """In a room that has only its contest, the joining address is the editor's too."""
    if wants_partial(request) or not opens_on_contest(room) or room.assignments.count() > 1:
        return None
    return with_trains_bench(editor.show_or_save)(request, room.code, assignment=1)


@require_safe
@with_trains_bench
def status(request: Request, bench: Bench) -> HttpResponse:
    """Of the last saved version, once the first goal is settled. The others take longer."""
    if not (version := bench.bot.last_saved):
        return JsonResponse({"version": None, "accepted": False, "problem": None})
    # Programs look for "line 7", as the docs word it.
    problem = re.sub("^Line ", "At line ", version.why_not_passed) or None
    if version.is_under_way and not (version.has_passed or problem):
        return JsonResponse({"version": version.number}, status=202)
    accepted = version.has_passed
    return JsonResponse({"version": version.number, "accepted": accepted, "problem": problem})
