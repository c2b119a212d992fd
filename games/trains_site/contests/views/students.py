"""A student's side of a contest. The editor itself is the room's page, at its joining address."""

from functools import wraps

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.classrooms.views.joining import own_place
from games.common.pages import Request, View
from games.trains_site.contests import hosting
from games.trains_site.contests.activity import Contest
from games.workshop.bench import Bench


def with_students_bench(view: View) -> View:
    """Hands the view the visitor's bench. Any code is refused alike, so none is given away."""

    @wraps(view)
    def wrapped(request: Request, code: str, **arguments: object) -> HttpResponse:
        student = own_place(request, code)
        if not student or student.room.activity_slug != Contest.slug:
            raise PermissionDenied("Only a contest’s students have a bot. Join with its code.")
        return view(request, hosting.bench_of(student), **arguments)

    return never_cache(wrapped)


@require_safe
@with_students_bench
def status(request: Request, bench: Bench) -> HttpResponse:
    """Of the last saved version, once the first goal is settled. The others take longer."""
    if not (version := bench.bot.last_saved):
        return JsonResponse({"version": None, "accepted": False, "problem": None})
    problem = version.why_not_passed or None
    if version.is_under_way and not (version.has_passed or problem):
        return JsonResponse({"version": version.number}, status=202)
    accepted = version.has_passed
    return JsonResponse({"version": version.number, "accepted": accepted, "problem": problem})
