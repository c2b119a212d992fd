"""A teacher's side of a contest: the page of its rounds, which suits the projector."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from games.classrooms.activities import activity_of
from games.classrooms.assignments.models import Assignment
from games.classrooms.views.rooms import invitation_context
from games.common.downloads import spreadsheet
from games.common.pages import Request, View, is_up_to_date, nothing_new, render_page, wants_partial
from games.common.phrases import translated
from games.common.refusal import Refusal
from games.trains_site.contests import projector, rounds, scores
from games.trains_site.contests.forms import RoundForm
from games.trains_site.contests.models import page_url
from games.trains_site.exercise.exercise import Trains


def in_contest(view: View) -> View:
    @wraps(view)
    def wrapped(request: Request, assignment: Assignment, **arguments: object) -> HttpResponse:
        if assignment.exercise_slug != Trains.slug:
            raise Http404
        rounds.catch_up(assignment)
        return view(request, assignment, **arguments)

    return wrapped


def show(request: Request, assignment: Assignment) -> HttpResponse:
    state = projector.State.of(assignment)
    if is_up_to_date(request, state.version):
        return nothing_new()
    if wants_partial(request) and request.GET.get("phase") != state.phase:
        return redirect(page_url(assignment))
    return _show(request, state, _form(request, assignment))


def start(request: Request, assignment: Assignment) -> HttpResponse:
    form = _form(request, assignment)
    if form.is_valid():
        try:
            rounds.start(assignment, form.options, form.cleaned_data["game_map"])
            return redirect(page_url(assignment))
        except Refusal as refusal:
            messages.error(request, translated(refusal))
    return _show(request, projector.State.of(assignment), form)


def _button(action: Callable[[Assignment], None]) -> View:
    def view(request: Request, assignment: Assignment) -> HttpResponse:
        try:
            action(assignment)
        except Refusal as refusal:
            messages.error(request, translated(refusal))
        return redirect(page_url(assignment))

    return view


stop_waiting = _button(rounds.stop_waiting)
cancel = _button(rounds.cancel)
finish = _button(rounds.finish_now)
retry = _button(rounds.retry)


def download_results(request: Request, assignment: Assignment) -> HttpResponse:
    ending = "" if assignment.number == 1 else f"-{assignment.number}"
    return spreadsheet(f"trains-{assignment.room.code}{ending}.csv", scores.rows(assignment))


def _form(request: Request, assignment: Assignment) -> RoundForm:
    """As the last round had it, but a seed that was kept would give every round the same deals."""
    last = rounds.latest(assignment)
    data = request.POST if request.method == "POST" else None
    return RoundForm(request.visitor, data, initial=last.options | {"seed": None} if last else {})


def _show(request: Request, state: projector.State, form: RoundForm) -> HttpResponse:
    room = state.assignment.room
    context = projector.context(state) | invitation_context(request, room)
    context |= {"room": room, "activity": activity_of(room), "form": form}
    return render_page(request, "trains_site/contests/rounds.html", "live", context)
