"""Plays a league in short batches, which any worker may take, and ends it on time.

A batch's games wait in its row until everyone has played their deal. So only whole deals count,
and the result depends on the seed and the number of deals alone.
"""

import time
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Max, Min
from django.utils import timezone
from msgspec import msgpack

from games.common import jobs
from games.common.phrases import phrase
from games.trains import league
from games.trains.input import BadInput, Problem, TournamentInput
from games.trains.league.parallel import Played
from games.trains.storage import stored_table
from games.trains_site.board import drawings
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.league import counting, timing
from games.trains_site.tournaments.models import Batch, Format, Tournament

MAX_ENTRANTS = 5_000
BATCH_SECONDS = 1  # What a batch is planned to take.
MAX_BATCH_SECONDS = 1.5  # After that it begins no other game, and its rest becomes new batches.
FIRST_BATCH_GAMES, MAX_BATCH_GAMES = 8, 200
PLANNED_BATCHES = 16  # Enough for every core, and few enough that their sizes follow the pace.


@transaction.atomic
def queue_league(inputs: TournamentInput, deals: int, seed: int, **options: object) -> Tournament:
    """Raises BadInput if the league is too big, or its map too small."""
    if len(inputs.players) > MAX_ENTRANTS:
        refusal = phrase(
            "There are %(players)s players; a league here takes up to %(most)s. "
            "The command xleague takes more.",
            players=len(inputs.players),
            most=MAX_ENTRANTS,
        )
        raise BadInput([Problem("", "", refusal)])
    games = league.League(inputs.map, inputs.players, deals, seed).games
    tournament = Tournament.objects.enter(
        inputs._replace(cards=None),
        format=Format.LEAGUE,
        deals=deals,
        seed=seed,
        total=games,
        **options,
    )
    _plan(tournament)
    return tournament


def next_batches(tournament: Tournament) -> list[int]:
    """Where each starts, in the order of the deals. With none, the league needs `advance`."""
    if timing.is_over(tournament):
        return []
    waiting = tournament.batches.filter(data=None).values_list("start", flat=True)
    return list(waiting[:PLANNED_BATCHES])


def run_batch(key: str, attempt: int, start: int) -> None:
    """However often it runs, it counts once."""

    def run(tournament: Tournament) -> None:
        batch = tournament.batches.filter(start=start, data=None).first()
        if batch and not timing.is_over(tournament):
            _save(tournament, batch, *_play(tournament, batch))
        if timing.is_over(tournament):
            _finish(tournament)

    Tournament.work_on(run, key=key, attempt=attempt)


def advance(key: str, attempt: int) -> None:
    """Ends a league that is over, without waiting for a batch. One from an upgrade is planned."""

    def run(tournament: Tournament) -> None:
        if timing.is_over(tournament):
            _finish(tournament)
        else:
            with transaction.atomic():
                _lock(tournament)
                _plan(tournament)

    Tournament.work_on(run, key=key, attempt=attempt)


def _lock(tournament: Tournament) -> None:
    """Those who change a league's batches take turns. Raises Interrupted."""
    tournament.report()
    changing = ["deals", "deals_played", "done", "total", "seconds", "bot_seconds"]
    tournament.refresh_from_db(fields=[*changing, "started", "deadline"])


def _plan(tournament: Tournament) -> None:
    size = FIRST_BATCH_GAMES
    if tournament.seconds:
        games_a_second = tournament.done / tournament.seconds
        size = min(max(int(BATCH_SECONDS * games_a_second), 1), MAX_BATCH_GAMES)
    counted = tournament.deals_played * tournament.player_count
    start = tournament.batches.aggregate(stop=Max("stop"))["stop"] or counted
    missing = PLANNED_BATCHES - tournament.batches.filter(data=None).count()
    _add_batches(tournament, range(start, min(start + missing * size, tournament.total)), size)
    jobs.announce()


def _add_batches(tournament: Tournament, games: range, size: int) -> None:
    Batch.objects.bulk_create(
        Batch(tournament=tournament, start=start, stop=min(start + size, games.stop))
        for start in games[::size]
    )


def _play(tournament: Tournament, batch: Batch) -> tuple[list[Played], float]:
    """Its first games, or all of them, and the seconds that they took."""
    if batch.start == 0:
        drawings.queue_if_big(tournament.map)
    entrants, plugins = strategies.line_up(tournament)
    strategies.build_sandbox(tournament, plugins.values())
    schedule, games = counting.schedule(tournament, entrants), range(batch.start, batch.stop)
    began = time.perf_counter()
    played = league.play_games(schedule, plugins, games, tournament.pulse(), MAX_BATCH_SECONDS)
    return played, time.perf_counter() - began


def _save(tournament: Tournament, batch: Batch, played: Sequence[Played], seconds: float) -> None:
    count, stop = len(played), batch.start + len(played)
    data = msgpack.encode([stored_table.to_bytes(game.table) for game in played])
    with transaction.atomic():
        _lock(tournament)
        unplayed = tournament.batches.filter(data=None)
        if not unplayed.filter(pk=batch.pk).update(stop=stop, data=data):
            return
        _add_batches(tournament, range(stop, batch.stop), size=count)
        tournament.done += count
        tournament.seconds += seconds
        if tournament.room_id:
            timing.add_work(tournament, played)
        _plan(tournament)
        first_unplayed = unplayed.aggregate(start=Min("start", default=tournament.total))["start"]
        before = tournament.deals_played
        tournament.deals_played = first_unplayed // tournament.player_count
        stage = phrase("Game %(done)s of %(total)s")
        if tournament.deadline:
            stage = phrase("Game %(done)s of up to %(total)s")
        tournament.report(
            done=tournament.done,
            deals_played=tournament.deals_played,
            seconds=tournament.seconds,
            bot_seconds=tournament.bot_seconds,
            started=tournament.started or timezone.now() - timedelta(seconds=seconds),
            stage=stage.fill(done=tournament.done, total=tournament.total),
        )
    if tournament.deals_played > before:
        counting.add_whole_deals(tournament)


def _finish(tournament: Tournament) -> None:
    """Two workers may do this at once. They write the same."""
    with transaction.atomic():
        games = F("deals_played") * F("player_count")
        tournament.report(deals=F("deals_played"), done=games, total=games)
        _lock(tournament)
        tournament.batches.filter(data=None).delete()  # So that no more deals become whole.
    counting.add_whole_deals(tournament)
    counting.store_standings(tournament)
    with transaction.atomic():
        tournament.finish()
        tournament.batches.all().delete()
