"""Plays a league in batches, which any worker may take in any order, and stores it.

A batch adds itself to the totals in one transaction, so it counts once however often it runs.
"""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import ceil

from django.db import transaction
from django.db.models import F, Model
from msgspec import to_builtins

from games.trains import league, roster
from games.trains.input import BadInput, Problem, TournamentInput
from games.trains.league.schedule import table_sizes
from games.trains.manager import Table
from games.trains.storage import stored_table
from games.trains_site.board import drawings
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.models import Entrant, Format, Highlight, Tournament

MAX_ENTRANTS = 5_000
# About a second of play. Changing these would make a league that is under way count wrongly.
TABLES_A_BATCH, SANDBOXED_TABLES_A_BATCH = 25, 3
QUEUED_BATCHES = 16  # of one league at a time, so that several take turns
ENTRANTS_A_WRITE = 150


def queue_league(inputs: TournamentInput, deals: int, seed: int, **options: object) -> Tournament:
    """Raises BadInput if the league is too big, or its map too small."""
    if len(inputs.players) > MAX_ENTRANTS:
        limit = f"a league here takes up to {MAX_ENTRANTS:,}. The command xleague takes more."
        raise BadInput([Problem("", "", f"There are {len(inputs.players):,} players; {limit}")])
    games = league.League(inputs.map, inputs.players, deals, seed).games
    return Tournament.objects.enter(
        inputs._replace(cards=None),
        format=Format.LEAGUE,
        deals=deals,
        seed=seed,
        total=games,
        **options,
    )


def next_batches(tournament: Tournament) -> list[int]:
    """The first that are still to be played. With none left, one more run ends the league."""
    played = set(tournament.played_batches.values_list("number", flat=True))
    tables = len(table_sizes(tournament.player_count, league.SEATS)) * (tournament.deals or 0)
    numbers = range(ceil(tables / _batch_size(tournament)))
    return list(islice((each for each in numbers if each not in played), QUEUED_BATCHES)) or [0]


def run_batch(key: str, attempt: int, number: int) -> None:
    def run(tournament: Tournament) -> None:
        if not tournament.played_batches.filter(number=number).exists():
            _save(tournament, number, _play(tournament, number))
        if Tournament.objects.filter(key=key, done=F("total")).exists():
            _finish(tournament)

    Tournament.work_on(run, key=key, attempt=attempt)


def _batch_size(tournament: Tournament) -> int:
    return SANDBOXED_TABLES_A_BATCH if tournament.room_id else TABLES_A_BATCH


def _schedule(tournament: Tournament, entrants: Sequence[tuple[str, str]]) -> league.League:
    deals, seed = tournament.deals or 0, tournament.seed or 0
    return league.League(tournament.map, entrants, deals, seed, rules=tournament.rule_set)


def _play(tournament: Tournament, number: int) -> list[list[Table]]:
    if number == 0:
        drawings.queue_if_big(tournament.map)
    entrants, plugins = strategies.line_up(tournament)
    schedule, size = _schedule(tournament, entrants), _batch_size(tournament)
    pulse = tournament.pulse()
    strategies.build_sandbox(tournament, plugins.values())
    with roster.player_factory(schedule.map, schedule.rules, plugins) as factory:
        tables = schedule.tables[number * size : (number + 1) * size]
        return [list(schedule.play(table, factory, pulse)) for table in tables]


def _save(tournament: Tournament, number: int, tables: list[list[Table]]) -> None:
    totals = league.tally(tables, dict(tournament.players))
    games = {(game.round, game.number): game for table in tables for game in table}
    with transaction.atomic():
        tournament.report()  # This locks the row, so batches take turns.
        if tournament.played_batches.get_or_create(number=number)[1]:
            _add(tournament, totals, games)
            tournament.refresh_from_db(fields=["done"])
            done = tournament.done + len(games)
            tournament.report(done=done, stage=f"Game {done:,} of {tournament.total:,}")


def _add(
    tournament: Tournament,
    totals: Mapping[str, league.Totals],
    games: Mapping[tuple[int, int], Table],
) -> None:
    stored = {each.key: each for each in tournament.entrants.filter(key__in=totals)}
    entrants, highlights = [], []
    for number, (key, strategy) in enumerate(tournament.players, start=1):
        if more := totals.get(key):
            own = stored[key].totals if key in stored else league.Totals()
            own.add(more)
            fields = {"key": key, "strategy": strategy, "totals_data": to_builtins(own)}
            entrants.append(entrant := Entrant(tournament=tournament, number=number, **fields))
            highlights += [
                (entrant, kind, (new.deal, new.number))
                for kind, new in more.highlights.items()
                if new == own.highlights[kind]
            ]
    packed = {game: stored_table.to_bytes(games[game]) for game in {each[2] for each in highlights}}
    _upsert(entrants, by=["tournament", "number"], fields=["totals_data"])
    rows = [
        Highlight(entrant=each, kind=kind, data=packed[game]) for each, kind, game in highlights
    ]
    _upsert(rows, by=["entrant", "kind"], fields=["data"])


def _finish(tournament: Tournament) -> None:
    """Two workers may do this at once. They write the same."""
    entrants = {each.key: each for each in tournament.entrants.all()}
    schedule = _schedule(tournament, tournament.players)
    standings = league.standings(schedule, {key: each.totals for key, each in entrants.items()})
    figures = ["score", "low", "high", "place", "best_place", "worst_place"]
    rows = [
        Entrant(
            tournament=tournament,
            number=entrants[standing.name].number,
            position=position,
            **{figure: getattr(standing, figure) for figure in figures},
        )
        for position, standing in enumerate(standings, start=1)
    ]
    for start in range(0, len(rows), ENTRANTS_A_WRITE):
        with transaction.atomic():
            tournament.report()
            some = rows[start : start + ENTRANTS_A_WRITE]
            _upsert(some, by=["tournament", "number"], fields=["position", *figures])
    with transaction.atomic():
        tournament.finish()
        tournament.played_batches.all().delete()


def _upsert(rows: Sequence[Model], by: list[str], fields: list[str]) -> None:
    if rows:
        manager = type(rows[0])._default_manager
        manager.bulk_create(rows, update_conflicts=True, unique_fields=by, update_fields=fields)
