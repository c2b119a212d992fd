"""A round's life: it waits for the judge, is played as a tournament, and takes its scores back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from games.classrooms.assignments.models import Assignment
from games.common import jobs
from games.common.jobs.models import Status
from games.common.live.signals import signal
from games.common.refusal import Refusal
from games.trains.map import Map
from games.trains.storage import stored_inputs
from games.trains_site.contests import line_up, scores
from games.trains_site.contests.entries import being_judged, entries_of
from games.trains_site.contests.models import ContestRound, Stage
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.league import timing
from games.workshop.access import is_switched_off
from games.workshop.models import SWITCHED_OFF

MAX_ROUNDS = 50
LARGE_FIELDS = ("map_data", *(f"tournament__{each}_data" for each in ("map", "players", "cards")))


def latest(assignment: Assignment) -> ContestRound | None:
    return assignment.contest_rounds.select_related("tournament").defer(*LARGE_FIELDS).last()


def start(assignment: Assignment, options: dict[str, Any], game_map: Map) -> None:
    """Does nothing during a round, so a double click starts one. Raises Refusal."""
    _require_bots()
    with _changing(assignment) as last:
        if last and last.is_under_way:
            return
        number = last.number + 1 if last else 1
        if number > MAX_ROUNDS:
            full = gettext("An assignment holds %(limit)s rounds. Add another to play on.")
            raise Refusal(full % {"limit": MAX_ROUNDS})
        awaited = being_judged(assignment)
        line_up.require_playable(len({*entries_of(assignment), *awaited}), options, game_map)
        new = assignment.contest_rounds.create(
            number=number, options=options, map_data=stored_inputs.to_bytes(game_map)
        )
        if not awaited:
            line_up.enter(new)
        jobs.announce()


def stop_waiting(assignment: Assignment) -> None:
    with _changing(assignment) as last:
        if last and last.stage == Stage.WAITING:
            _begin(last)


def finish_now(assignment: Assignment) -> None:
    if (last := latest(assignment)) and last.tournament:
        last.tournament.finish_now()
    catch_up(assignment)


def cancel(assignment: Assignment) -> None:
    with _changing(assignment) as last:
        if last and last.is_under_way:
            _end(last)


def retry(assignment: Assignment) -> None:
    """Plays on with the latest round, if it failed through our fault. Raises Refusal."""
    _require_bots()
    with _changing(assignment) as last:
        if last and last.tournament and last.tournament.status == Status.FAILED:
            last.tournament.resume()
            last.stage = Stage.PLAYING
            last.save(update_fields=["stage"])


def is_due(contest_round: ContestRound) -> bool:
    """Whether it is ready for its next stage."""
    if contest_round.stage == Stage.WAITING:
        return not being_judged(contest_round.assignment, contest_round.created)
    run = contest_round.tournament
    return contest_round.stage == Stage.PLAYING and not (run and run.is_under_way)


def catch_up(assignment: Assignment) -> None:
    """A page does this too, so that a round is on time however busy the workers are."""
    last = latest(assignment)
    run = last.tournament if last else None
    if run and run.is_under_way and run.deals_played and timing.is_time_up(run):
        leagues.advance(run.key, run.attempt)
        run.refresh_from_db(fields=["status"])
    if last and is_due(last):
        with suppress(Refusal), _changing(assignment) as last:  # Refused if the room has just gone.
            if last and is_due(last):
                (_begin if last.stage == Stage.WAITING else _end)(last)


@contextmanager
def _changing(assignment: Assignment) -> Iterator[ContestRound | None]:
    """Gives the latest round. The room's lock also keeps its students from being erased."""
    with assignment.room.held():
        if not Assignment.objects.filter(pk=assignment.pk).exists():
            raise Refusal(gettext("This assignment has been deleted."))
        yield latest(assignment)
        signal(assignment.topic)


def _require_bots() -> None:
    if is_switched_off():
        raise Refusal(SWITCHED_OFF)


def _begin(waiting: ContestRound) -> None:
    if is_switched_off():
        return _end(waiting)
    try:
        with transaction.atomic():
            line_up.enter(waiting)
    except Refusal:
        _close(waiting, Stage.UNPLAYABLE)


def _end(contest_round: ContestRound) -> None:
    """One that is cancelled, or has failed, gives no scores."""
    if tournament := contest_round.tournament:
        tournament.cancel()
        tournament.refresh_from_db()
        if tournament.status == Status.FINISHED:
            scores.store(contest_round, tournament)
    _close(contest_round, Stage.OVER)


def _close(contest_round: ContestRound, stage: Stage) -> None:
    contest_round.stage, contest_round.map_data = stage, b""
    contest_round.save(update_fields=["stage", "map_data"])
