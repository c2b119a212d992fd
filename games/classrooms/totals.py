"""What the students have got over all rounds and games. It is stored as each round ends."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.db.models import Sum

from games.classrooms.activities import activity_of
from games.classrooms.models import Result, Room, Round, Student
from games.classrooms.ranking import ranked


class Total(NamedTuple):
    student: Student
    points: float


def award_points(ended: Round) -> None:
    points = activity_of(ended.room, ended.activity_slug).points(ended.number)
    Result.objects.bulk_create(
        Result(round=ended, student=student, points=points[student.visitor])
        for student in ended.room.students.filter(visitor__in=points)
    )


def store_figures(ended: Round) -> None:
    figures = activity_of(ended.room, ended.activity_slug).measure(ended.number)
    results = list(ended.results.select_related("student"))
    for result in results:
        result.figures = figures.get(result.student.visitor, {})
    Result.objects.bulk_update(results, ["figures"])


def standings(room: Room, students: Sequence[Student]) -> list[tuple[int, Total]]:
    results = Result.objects.filter(round__room=room)
    sums = dict(results.values_list("student").annotate(Sum("points")))
    return ranked_by_points(students, sums)


def ranked_by_points(
    students: Sequence[Student], points: Mapping[Any, float]
) -> list[tuple[int, Total]]:
    """`points` is by the student's id. The order of a sum must not part two equals."""
    totals = [Total(student, round(points.get(student.pk, 0.0), 9)) for student in students]
    return ranked(totals, lambda total: (-total.points,))
