"""What the projector shows of a round, while it is played and afterwards."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple
from zlib import crc32

from django.utils import timezone

from games.classrooms.assignments.models import Assignment
from games.classrooms.ranking import leaderboard, ranked
from games.common.jobs.models import Status
from games.common.names import fold
from games.common.text import on_a_clock
from games.trains_site.contests import rounds, scores
from games.trains_site.contests.entries import being_judged, entries_of
from games.trains_site.contests.models import ContestRound, Stage, entries_topic
from games.trains_site.tournaments.league import counting, timing
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Version

LOOK_AGAIN = timedelta(seconds=2)  # No signal tells of a version that has failed.


class State(NamedTuple):
    """Enough to tell whether the page has changed."""

    assignment: Assignment
    round: ContestRound | None
    entries: dict[int, Version]
    awaited: dict[int, Version]

    @classmethod
    def of(cls, assignment: Assignment) -> "State":
        last = rounds.latest(assignment)
        awaited = (
            being_judged(assignment, last.created) if last and last.stage == Stage.WAITING else {}
        )
        return cls(assignment, last, entries_of(assignment), awaited)

    @property
    def run(self) -> Tournament | None:
        return self.round.tournament if self.round else None

    @property
    def last_judged(self) -> Version | None:
        """Of those awaited. If even this one needs a worker, there is none."""
        return max(self.awaited.values(), key=lambda each: each.heartbeat, default=None)

    @property
    def phase(self) -> str:
        """The page reloads when this changes."""
        return f"{self.round.number}-{self.round.is_under_way:d}" if self.round else "0"

    @property
    def version(self) -> str:
        """Changes with each entry and each game, and with what the clock alone brings."""
        entered = crc32(str(sorted(each.pk for each in self.entries.values())).encode())
        version = f"{self.assignment.room.version}-{self.phase}-{entered}-{len(self.awaited)}"
        if judged := self.last_judged:
            version += f"-{judged.needs_worker:d}"
        if run := self.run:
            version += f"-{run.round}-{run.done}-{run.needs_worker:d}-{timing.is_time_up(run):d}"
        return version

    @property
    def changes_at(self) -> datetime | None:
        """When that version may next change with no signal."""
        if self.awaited:
            return timezone.now() + LOOK_AGAIN
        if not ((run := self.run) and run.is_under_way):
            return None
        stop = None if timing.is_time_up(run) and not run.deals_played else timing.stops_at(run)
        return min(filter(None, [stop, run.worker_due]), default=None)


def context(state: State) -> dict[str, Any]:
    assignment, room = state.assignment, state.assignment.room
    students, everyone = room.students_as_shown(), room.shows_everyone
    shown = scores.scored_rounds(assignment)[-scores.ROUNDS_SHOWN :]
    history = ranked(scores.history(shown, students), lambda r: (-r.latest,)) if shown else []
    in_order = sorted(students, key=lambda student: fold(student.name))
    return _standings_context(state.run, everyone) | {
        "assignment": assignment,
        "round": state.round,
        "has_begun": state.round is not None,
        "version": state.version,
        "phase": state.phase,
        "changes_at": state.changes_at,
        "entries_topic": entries_topic(assignment.pk),
        "students": [(student, state.entries.get(student.pk)) for student in in_order],
        "entered": len(state.entries),
        "awaited": len(state.awaited),
        "last_judged": state.last_judged,
        "tournament": state.run,
        "watched": state.run if state.round and state.round.is_under_way else None,
        "shown_rounds": shown,
        "history": leaderboard(history, lambda row: row.latest, everyone=everyone),
    }


def _standings_context(run: Tournament | None, everyone: bool) -> dict[str, Any]:
    if not (run and run.is_league and (run.is_under_way or run.status == Status.FINISHED)):
        return {}
    rows = [row._replace(name=run.names.of(row.name)) for row in counting.standings(run)]
    leaders = leaderboard([(r.place, r) for r in rows], lambda row: row.score, everyone=everyone)
    context = {
        "deals": rows[0].totals.deals if rows else 0,
        "leaders": [row for _, row in leaders.rows],
        "more_tied": leaders.more_tied,
        "slow_bots": timing.slow_bots(run),
    }
    if not run.is_under_way:
        return context
    return context | {
        "outlook": timing.outlook(run),
        "seconds_left": timing.seconds_left(run),
        "time_left": on_a_clock(timing.seconds_left(run)),
    }
