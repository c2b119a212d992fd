"""A room's results as the rows of a spreadsheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from games.classrooms import activities, totals
from games.classrooms.activities import activity_of
from games.classrooms.activity import Activity
from games.classrooms.models import Result, Room

NICKNAME = "Nickname"
DECIMALS = 4

Cells = dict[str, object]  # By heading.


def rows(room: Room) -> Iterator[Sequence[object]]:
    """Scripts read these, so a room of one game begins with that game's own columns."""
    played = activities.played(room)
    return _by_student(room, played) if len(played) > 1 else _with_totals(room, played[0])


def _with_totals(room: Room, activity: Activity) -> Iterator[Sequence[object]]:
    own, *table = activity.results()
    added = [heading for heading in _headings([activity]) if heading not in own]
    summaries, name_at = _summaries(room, [activity]), own.index(NICKNAME)
    yield [*own, *added]
    for row in table:
        summary = summaries.get(str(row[name_at]), {})
        yield [*row, *(summary.get(heading, "") for heading in added)]


def _by_student(room: Room, played: Sequence[Activity]) -> Iterator[Sequence[object]]:
    rounds = room.rounds.filter(number__lte=room.rounds_ended).order_by("number")
    titles = {each.pk: f"{each}: {activity_of(room, each.activity_slug).title}" for each in rounds}
    summaries = _summaries(room, played)
    results = Result.objects.filter(round__in=titles)
    names = {student.pk: str(student) for student in room.students.all()}
    for student_id, round_id, points in results.values_list("student", "round", "points"):
        summaries.get(names.get(student_id, ""), {})[titles[round_id]] = round(points, DECIMALS)
    headings = [NICKNAME, *_headings(played), *titles.values()]
    yield headings
    for summary in summaries.values():
        yield [summary.get(heading, "") for heading in headings]


def _headings(played: Sequence[Activity]) -> list[str]:
    return ["Overall place", "Total points", *(name for each in played for name in each.figures)]


def _summaries(room: Room, played: Sequence[Activity]) -> dict[str, Cells]:
    """By nickname, the best first."""
    figures = _figures(room)
    combine = {name: how for each in played for name, how in each.figures.items()}
    return {
        str(student): {NICKNAME: str(student), "Overall place": place}
        | {"Total points": round(points, DECIMALS)}
        | {name: combine[name](values) for name, values in figures[student.pk].items()}
        for place, (student, points) in totals.standings(room, list(room.students.all()))
    }


def _figures(room: Room) -> dict[int, dict[str, list[Any]]]:
    """For each student and figure, its values over the rounds."""
    results = Result.objects.filter(round__room=room)
    # They are stored after a round's points, so the server may have stopped in between.
    missing = results.filter(figures__isnull=True).values("round")
    for each in room.rounds.filter(pk__in=missing):
        totals.store_figures(each)
    figures: dict[int, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for student_id, stored in results.values_list("student", "figures"):
        for name, value in (stored or {}).items():
            figures[student_id][name].append(value)
    return figures
