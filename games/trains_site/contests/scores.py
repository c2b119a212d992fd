"""How a contest's scores have moved from round to round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.classrooms.models import Room, Student
from games.trains_site.contests import rounds
from games.trains_site.contests.models import ContestRound, Entry

ROUNDS_SHOWN = 6


class Row(NamedTuple):
    student: Student
    scores: list[float | None]  # in the rounds that are shown

    @property
    def latest(self) -> float:
        return self.scores[-1] or 0

    @property
    def change(self) -> int | None:
        """In points of percentage, over the last round."""
        before, after = [None, *self.scores][-2:]
        return None if before is None or after is None else round(100 * (after - before))


def scored_rounds(room: Room) -> list[ContestRound]:
    scored = ContestRound.objects.filter(round__room=room, entries__score__isnull=False).distinct()
    return list(scored.select_related("round").order_by("round__number"))


def history(shown: Sequence[ContestRound], students: Sequence[Student]) -> list[Row]:
    scores = {key: entry.score for key, entry in _entries(shown).items()}
    return [
        Row(student, [scores.get((each.pk, student.pk)) for each in shown]) for student in students
    ]


def grades(room: Room) -> Iterator[Sequence[object]]:
    """A spreadsheet's rows. It has the latest score first, so that its column never moves."""
    scored, versions = scored_rounds(room), rounds.entries_of(room)
    entries = _entries(scored)
    figures = ("version", "score", "low", "high", "ejections")
    yield [
        *("Nickname", "Entry", "Latest score"),
        *(f"{each} {figure}" for each in scored for figure in figures),
    ]
    for student in sorted(room.students.all(), key=lambda student: student.name.casefold()):
        own = [entries.get((each.pk, student.pk)) for each in scored]
        version = versions.get(student.pk)
        cells: list[object] = [student.name, version and version.number]
        cells.append(own[-1].score if own and own[-1] else None)
        for e in own:
            cells += [e.version_number, e.score, e.low, e.high, e.ejections] if e else [None] * 5
        yield cells


def _entries(contests: Sequence[ContestRound]) -> dict[tuple[int, int | None], Entry]:
    found = Entry.objects.filter(round__in=contests)
    return {(entry.round_id, entry.student_id): entry for entry in found}
