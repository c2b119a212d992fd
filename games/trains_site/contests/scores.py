"""A round's scores, and how they have moved from round to round."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.classrooms import totals
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Student
from games.common.names import fold
from games.trains.league.standings import DECIMALS
from games.trains_site.contests.entries import entries_of
from games.trains_site.contests.models import ContestRound, Entry
from games.trains_site.tournaments.models import Tournament

ROUNDS_SHOWN = 6

Figures = dict[str, tuple[float, float | None, float | None, int]]  # An Entry's, by key.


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


def store(contest_round: ContestRound, finished: Tournament) -> None:
    figures = (_league_figures if finished.is_league else _knock_out_figures)(finished)
    entries = list(contest_round.entries.all())
    for entry in entries:
        entry.score, entry.low, entry.high, entry.ejections = figures[entry.key]
        entry.points = 2 * figures[entry.key][0]
    Entry.objects.bulk_update(entries, ["score", "low", "high", "ejections", "points"])


def scored_rounds(assignment: Assignment) -> list[ContestRound]:
    scored = Entry.objects.filter(round__assignment=assignment, score__isnull=False)
    return list(assignment.contest_rounds.filter(pk__in=scored.values("round")))


def history(shown: Sequence[ContestRound], students: Sequence[Student]) -> list[Row]:
    scores = {key: entry.score for key, entry in _entries(shown).items()}
    return [
        Row(student, [scores.get((each.pk, student.pk)) for each in shown]) for student in students
    ]


def rows(assignment: Assignment) -> Iterator[Sequence[object]]:
    """A spreadsheet. It has the latest score first, so that its column never moves."""
    scored, versions = scored_rounds(assignment), entries_of(assignment)
    entries = _entries(scored)
    figures = ("version", "score", "low", "high", "ejections")
    yield [
        *("Nickname", "Entry", "Latest score"),
        *(f"Round {each.number} {figure}" for each in scored for figure in figures),
        *("Overall place", "Total points", "ID"),
    ]
    points: dict[int | None, float] = defaultdict(float)
    for entry in entries.values():
        points[entry.student_id] += entry.points
    standings = totals.ranked_by_points(list(assignment.room.students.all()), points)
    for place, (student, total) in sorted(standings, key=lambda row: fold(str(row[1].student))):
        own = [entries.get((each.pk, student.pk)) for each in scored]
        version = versions.get(student.pk)
        cells: list[object] = [student.name, version and version.number]
        cells.append(_shown(own[-1].score) if own and own[-1] else None)
        for e in own:
            cells += (
                [e.version_number, _shown(e.score), e.low, e.high, e.ejections] if e else [None] * 5
            )
        yield [*cells, place, _shown(total), student.school_id]


def _shown(figure: float | None) -> float | None:
    return figure and round(figure, DECIMALS)


def _entries(rounds: Sequence[ContestRound]) -> dict[tuple[int, int | None], Entry]:
    found = Entry.objects.filter(round__in=rounds)
    return {(entry.round_id, entry.student_id): entry for entry in found}


def _league_figures(tournament: Tournament) -> Figures:
    return {e.key: (e.score, e.low, e.high, e.totals.ejections) for e in tournament.entrants.all()}


def _knock_out_figures(tournament: Tournament) -> Figures:
    """As in a league, a score is the share of the others that a bot beat."""
    standings = list(tournament.standings.all())
    last = len(standings) + 1
    places = [each.place or last for each in standings]
    figures: Figures = {}
    for standing, own in zip(standings, places, strict=True):
        beaten = sum(own < place for place in places) + (places.count(own) - 1) / 2
        score = beaten / (len(places) - 1) if standing.place else 0
        figures[standing.key] = score, None, None, int(standing.ejection is not None)
    return figures
