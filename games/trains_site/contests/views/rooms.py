"""A room that was opened for a contest. Its own addresses stand for those of assignment 1."""

from functools import wraps

from django.http import Http404, HttpResponse
from django.utils.translation import gettext_lazy

from games.classrooms.assignments.models import Assignment
from games.classrooms.contest import Contest
from games.classrooms.models import Room
from games.common.pages import Request, View
from games.trains_site.contests.models import first_assignment
from games.trains_site.contests.views import teachers
from games.trains_site.exercise.exercise import Trains
from games.workshop.access import is_switched_off
from games.workshop.models import SWITCHED_OFF


def in_first_assignment(view: View) -> View:
    @wraps(view)
    def wrapped(request: Request, room: Room, **arguments: object) -> HttpResponse:
        if not (assignment := first_assignment(room)):
            raise Http404
        return teachers.in_contest(view)(request, assignment, **arguments)

    return wrapped


CONTEST = Contest(
    slug=Trains.slug,
    title=gettext_lazy("Trains contest"),
    summary=gettext_lazy(
        "Students write bots in the browser, and leagues rank them. The room lasts a term."
    ),
    route="contests:rounds",
    why_unavailable=lambda: SWITCHED_OFF if is_switched_off() else "",
    set_up=lambda room: Assignment.add(room, Trains.slug),
    is_set_up=lambda room: first_assignment(room) is not None,
    show=in_first_assignment(teachers.show),
    start=in_first_assignment(teachers.start),
    end=in_first_assignment(teachers.cancel),
    download_results=in_first_assignment(teachers.download_results),
)
