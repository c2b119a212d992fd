"""One student's code and its history, for the teacher."""

from collections.abc import Mapping
from functools import wraps
from typing import Any

from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.classrooms.assignments import grading, hosting, listing
from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.assignments.listing import Listing, Mask
from games.classrooms.assignments.models import Assignment, Work
from games.common.forms import number_up_to
from games.common.pages import Request, View
from games.workshop import differences
from games.workshop.comments import in_every_language
from games.workshop.exercise import Finding
from games.workshop.models import FILE_NAME, Run, Version
from games.workshop.views.editor import MAX_NUMBER


def with_students_work(view: View) -> View:
    @wraps(view)
    def wrapped(request: Request, assignment: Assignment, student_id: int) -> HttpResponse:
        student = get_object_or_404(assignment.room.students, pk=student_id)
        return view(request, hosting.work_of(assignment, student))

    return in_own_assignment(wrapped)


@require_safe
@with_students_work
def show(request: Request, work: Work) -> HttpResponse:
    """The version that the query names, or else the newest that has run. Version 0 is the draft."""
    assignment, bot = work.assignment, work.bot
    number = number_up_to(request.GET.get("version", ""), MAX_NUMBER)
    wanted = Q(is_saved=True) | Q(runs__isnull=False) if number is None else Q(number=number)
    version = bot.versions.filter(wanted).first()
    if number and not version:
        raise Http404
    previous = bot.versions.filter(number__lt=version.number if version else MAX_NUMBER).first()
    before = listing.files_of(previous) if previous else _starter_of(work, version)
    mask = Mask([work.student] if assignment.room.hides_names else [])
    files = mask.files(
        listing.files_of(version) if version else listing.files(bot.draft, bot.helpers)
    )
    problem = problem_of(version) if version else None
    context = work_context(work, version) | {
        "files": with_error_marked(files, problem),
        "problem": problem,
        "mask": mask,
        "previous": previous,
        "changes": _changes(mask.files(before), files),
        "versions": bot.versions.defer("source", "helpers"),
        "mark": grading.mark_of(work),
    }
    return render(request, "classrooms/assignments/work.html", context)


def work_context(work: Work, version: Version | None) -> dict[str, Any]:
    assignment = work.assignment
    names = {each.pk: each.name for each in assignment.room.students_as_shown()}
    verdict = version.verdict if version else None
    return {
        "assignment": assignment,
        "exercise": assignment.exercise,
        "room": assignment.room,
        "work": work,
        "student": work.student,
        "name": names.get(work.student_id, ""),
        "version": version,
        "verdict": verdict,
        "goals": [
            (goal, goal.name in verdict.reached, verdict.missed.get(goal.name))
            for goal in assignment.exercise.goals
            if verdict
        ],
    }


def problem_of(version: Version) -> Finding | None:
    """What the judge found, or else what its last Try did."""
    if version.verdict and version.verdict.problem:
        return version.verdict.problem
    run = version.runs.filter(kind=Run.Kind.TRY).first()
    return run.outcome.problem if run and run.outcome else None


def with_error_marked(files: Mapping[str, str], problem: Finding | None) -> list[Listing]:
    blamed = {FILE_NAME: {problem.line}} if problem else {}
    return [Listing(name, text, blamed.get(name, set())) for name, text in files.items()]


def _starter_of(work: Work, version: Version | None) -> dict[str, str]:
    """With its comments in the student's language, so that they do not show as changes."""
    lines = {*(version.source if version else work.bot.draft).splitlines()}
    starters = in_every_language(work.assignment.starter_source)
    return listing.files(max(starters, key=lambda each: len(lines & {*each.splitlines()})), {})


def _changes(
    before: Mapping[str, str], after: Mapping[str, str]
) -> dict[str, list[differences.Line]]:
    names = {**after, **before}
    found = {name: differences.compare(before.get(name, ""), after.get(name, "")) for name in names}
    return {name: lines for name, lines in found.items() if lines}
