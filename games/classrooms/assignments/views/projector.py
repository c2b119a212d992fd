"""One student's code beside its game, for the class to discuss and to play against."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.classrooms.assignments import listing, showing
from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.assignments.listing import Mask
from games.classrooms.assignments.models import Assignment, Work
from games.classrooms.assignments.views.work import (
    problem_of,
    with_error_marked,
    with_students_work,
    work_context,
)
from games.common.forms import number_up_to
from games.common.pages import Request, render_page
from games.common.phrases import translated
from games.workshop import access, editing
from games.workshop.models import SWITCHED_OFF, Run, Version
from games.workshop.opponents.models import game_models
from games.workshop.views.editor import MAX_NUMBER


@require_safe
@with_students_work
def show(request: Request, work: Work) -> HttpResponse:
    assignment, version = work.assignment, _version(request, work)
    hides_name = assignment.room.hides_names or request.GET.get("name") == "hidden"
    mask = Mask([work.student] if hides_name else [])
    problem = problem_of(version)
    context = work_context(work, version) | {
        "files": with_error_marked(mask.files(listing.files_of(version)), problem),
        "problem": problem,
        "hides_name": hides_name,
        "mask": mask,
        "is_game": assignment.exercise_slug in game_models(),
        "shared": showing.shared(assignment).filter(hosted_bot=work.bot, number=version.number),
    }
    if trial := assignment.exercise.trials.get(Run.Kind.TRY):
        run = version.runs.filter(by_host=True).first()
        context |= {"trial": trial, "form": trial.form(work.bot, request.visitor, None), "run": run}
        if run and run.outcome:
            context["outcome"] = trial.context(run.options, run.outcome)
    return render_page(request, "classrooms/assignments/projector.html", "game", context)


@require_POST
@with_students_work
def play(request: Request, work: Work) -> HttpResponse:
    """A Try of the student's bot, so it is erased with their work."""
    if trial := work.assignment.exercise.trials.get(Run.Kind.TRY):
        form = trial.form(work.bot, request.visitor, request.POST)
        if access.is_switched_off():
            messages.error(request, translated(SWITCHED_OFF))
        elif not form.is_valid():
            errors = (error for each in form.errors.values() for error in each)
            messages.error(request, " ".join(map(translated, errors)))
        else:
            with editing.holding(work.bot):
                version = _version(request, work)
                editing.start_run(work.bot, Run.Kind.TRY, version, form.cleaned_data, by_host=True)
    return _back(request, work)


@require_POST
@with_students_work
def share(request: Request, work: Work) -> HttpResponse:
    if work.assignment.exercise_slug not in game_models():
        raise Http404
    if request.POST.get("switch") == "off":
        showing.withdraw(work.assignment)
    elif access.is_switched_off():
        messages.error(request, translated(SWITCHED_OFF))
    else:
        showing.share(work.assignment, _version(request, work))
    return _back(request, work)


@require_POST
@in_own_assignment
def withdraw(request: Request, assignment: Assignment) -> HttpResponse:
    showing.withdraw(assignment)
    return redirect(assignment)


def _version(request: Request, work: Work) -> Version:
    number = number_up_to(request.GET.get("version", ""), MAX_NUMBER) or 0
    return get_object_or_404(work.bot.versions, number=number)


def _back(request: Request, work: Work) -> HttpResponse:
    place = [work.assignment.room.code, work.assignment.number, work.student_id]
    return redirect(reverse("assignments:projector", args=place, query=request.GET))
