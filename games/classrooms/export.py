"""A room's results as the rows of a spreadsheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from games.classrooms import totals
from games.classrooms.activity import Activity
from games.classrooms.models import Result, Room

NICKNAME = "Nickname"

Cells = dict[str, object]  # By heading.


def rows(room: Room) -> Iterator[Sequence[object]]:
    """Scripts read these, so a room of one game begins with that game's own columns."""
    played = room.activities_played()
    if len(played) > 1 and not room.is_from_first_release:
        return _by_student(room, played)
    if len(played) == 1 and room.is_from_first_release:
        return played[0].results()
    return _with_totals(room, played)


def _with_totals(room: Room, played: Sequence[Activity]) -> Iterator[Sequence[object]]:
    own, *table = played[0].results()
    added = [heading for heading in _headings(played) if heading not in own]
    summaries, name_at = _summaries(room, played), own.index(NICKNAME)
    if len(played) > 1:  # Some may have joined after the last round of the first game.
        listed = {row[name_at] for row in table}
        missing = [name for name in summaries if name not in listed]
        table += [[name if heading == NICKNAME else "" for heading in own] for name in missing]
    yield [*own, *added]
    for row in table:
        summary = summaries.get(str(row[name_at]), {})
        yield [*row, *(summary.get(heading, "") for heading in added)]


def _by_student(room: Room, played: Sequence[Activity]) -> Iterator[Sequence[object]]:
    rounds = room.rounds.filter(number__lte=room.rounds_scored).order_by("number")
    titles = {each.pk: f"{each}: {room.activity_for(each.activity_slug).title}" for each in rounds}
    summaries = _summaries(room, played)
    results = Result.objects.filter(round__in=titles)
    for name, round_id, points in results.values_list("student__name", "round", "points"):
        summaries.get(name, {})[titles[round_id]] = points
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
        student.name: {NICKNAME: student.name, "Overall place": place, "Total points": points}
        | {name: combine[name](values) for name, values in figures[student.pk].items()}
        for place, (student, points) in totals.standings(room, list(room.students.all()))
    }


def _figures(room: Room) -> dict[int, dict[str, list[Any]]]:
    """For each student and figure, its values over the rounds."""
    # Missing only from rounds of the first release, or if the server stopped as a round ended.
    results = Result.objects.filter(round__room=room)
    missing = results.filter(figures__isnull=True).values("round")
    totals.store_figures(room, room.rounds.filter(pk__in=missing))
    figures: dict[int, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for student_id, stored in results.values_list("student", "figures"):
        for name, value in (stored or {}).items():
            figures[student_id][name].append(value)
    return figures
