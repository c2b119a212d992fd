"""Programs that are alike: the list, and a pair side by side."""

from collections.abc import Mapping
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.classrooms.assignments import grading, similarity
from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.assignments.copies import Comparison, Original, joined
from games.classrooms.assignments.listing import Listing, Mask, files_of
from games.classrooms.assignments.models import Assignment
from games.classrooms.assignments.similarity import Runs
from games.common.pages import Request
from games.workshop.models import Version

PAIRS_PER_PAGE = 50


class Side(NamedTuple):
    """A student, or else an original."""

    key: int | str
    files: Mapping[str, str]
    name: str = ""
    version: Version | None = None
    original: Original | None = None


class Pair(NamedTuple):
    left: Side
    right: Side
    share: float


@require_safe
@in_own_assignment
def index(request: Request, assignment: Assignment) -> HttpResponse:
    comparison = Comparison(assignment, grading.marks(assignment))
    sides = _sides(assignment, comparison)
    copies = {(pk, each.other): each.share for pk, each in comparison.originals.items()}
    alike = {
        (min(pk, each.other), max(pk, each.other)): each.share
        for pk, matches in comparison.classmates.items()
        for each in matches
    }
    pairs = [
        Pair(sides[left], sides[right], share)
        for (left, right), share in [*copies.items(), *alike.items()]
        if left in sides and right in sides
    ]
    pairs.sort(key=lambda pair: (not pair.right.original, -pair.share))
    context = {
        "assignment": assignment,
        "room": assignment.room,
        "comparison": comparison,
        "page": Paginator(pairs, PAIRS_PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "classrooms/assignments/similar.html", context)


@require_safe
@in_own_assignment
def pair(request: Request, assignment: Assignment, left: int, right: int | str) -> HttpResponse:
    room = assignment.room
    marks = [mark for mark in grading.marks(assignment) if mark.student.pk in (left, right)]
    comparison = Comparison(assignment, marks)
    sides = _sides(assignment, comparison)
    if left == right or left not in sides or right not in sides:
        raise Http404
    both = sides[left], sides[right]
    one, other = (comparison.own_runs(joined(side.files)) for side in both)
    mask = Mask(mark.student for mark in marks if room.hides_names)
    context = {
        "assignment": assignment,
        "room": room,
        "share": similarity.share(one, other),
        "sides": [(side, _marked(mask.files(side.files), one & other)) for side in both],
    }
    return render(request, "classrooms/assignments/pair.html", context)


def _sides(assignment: Assignment, comparison: Comparison) -> dict[int | str, Side]:
    students = [
        Side(student.pk, files_of(version), student.name, version)
        for student in assignment.room.students_as_shown()
        if (version := comparison.versions.get(student.pk))
    ]
    originals = [Side(name, each.files, original=each) for name, each in comparison.known.items()]
    return {side.key: side for side in students + originals}


def _marked(files: Mapping[str, str], runs: Runs) -> list[Listing]:
    return [Listing(name, text, similarity.lines_with(runs, text)) for name, text in files.items()]
