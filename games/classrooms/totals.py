"""What the students have got over all rounds and games. It is stored as each round ends."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import Sum

from games.classrooms.models import Result, Room, Round, Student
from games.classrooms.ranking import ranked


class Total(NamedTuple):
    student: Student
    points: float


def award_points(room: Room) -> None:
    """For the rounds that have ended and have none yet. Call it inside `room.changing()`."""
    ids = dict(room.students.values_list("visitor", "pk"))
    for each in room.rounds.filter(number__gt=room.rounds_scored, number__lte=room.rounds_ended):
        points = room.activity_for(each.activity_slug).points(each.number)
        Result.objects.bulk_create(
            Result(round=each, student_id=ids[visitor], points=round(points[visitor], 1))
            for visitor in points.keys() & ids.keys()
        )
    room.rounds_scored = room.rounds_ended


def store_figures(room: Room, rounds: Iterable[Round]) -> None:
    for each in rounds:
        figures = room.activity_for(each.activity_slug).measure(each.number)
        results = list(each.results.select_related("student"))
        for result in results:
            result.figures = figures.get(result.student.visitor, {})
        Result.objects.bulk_update(results, ["figures"])


def standings(room: Room, students: Sequence[Student]) -> list[tuple[int, Total]]:
    results = Result.objects.filter(round__room=room)
    sums = dict(results.values_list("student").annotate(Sum("points")))
    totals = [Total(student, round(sums.get(student.pk, 0.0), 1)) for student in students]
    return ranked(totals, lambda total: (-total.points,))
