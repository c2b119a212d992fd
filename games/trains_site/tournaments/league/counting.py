"""Adds a league's whole deals to its totals, and ranks the entrants.

An entrant's totals say how many deals they hold. So all of this is safe to do twice, or at once,
and a big league can write in short transactions.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from django.db import transaction
from django.db.models import Model
from msgspec import msgpack, to_builtins

from games.trains import league
from games.trains.storage import stored_table
from games.trains_site.tournaments.models import Entrant, Highlight, Tournament

ENTRANTS_A_WRITE = 150


class Deal(NamedTuple):
    totals: dict[str, league.Totals]
    games: list[bytes]


def schedule(tournament: Tournament, entrants: Sequence[tuple[str, str]]) -> league.League:
    deals, seed = tournament.deals or 0, tournament.seed or 0
    return league.League(tournament.map, entrants, deals, seed, rules=tournament.rule_set)


def add_whole_deals(tournament: Tournament) -> None:
    if deals := _whole_deals(tournament):
        for first in range(0, tournament.player_count, ENTRANTS_A_WRITE):
            with transaction.atomic():
                tournament.report()  # This locks the row.
                _add(tournament, first, deals)
    tournament.batches.filter(stop__lte=tournament.deals_played * tournament.player_count).delete()


def standings(tournament: Tournament) -> list[league.Standing]:
    """By the deals that are in the totals so far. They have keys for names."""
    totals = {each.key: each.totals for each in tournament.entrants.all()}
    if len(totals) < tournament.player_count:
        return []
    return league.standings(schedule(tournament, tournament.players), totals)


def store_standings(tournament: Tournament) -> None:
    numbers = {key: number for number, (key, _) in enumerate(tournament.players, start=1)}
    figures = ["score", "low", "high", "place", "best_place", "worst_place"]
    rows = [
        Entrant(
            tournament=tournament,
            number=numbers[standing.name],
            position=position,
            **{figure: getattr(standing, figure) for figure in figures},
        )
        for position, standing in enumerate(standings(tournament), start=1)
    ]
    for start in range(0, len(rows), ENTRANTS_A_WRITE):
        with transaction.atomic():
            tournament.report()
            some = rows[start : start + ENTRANTS_A_WRITE]
            _upsert(some, by=["tournament", "number"], fields=["position", *figures])


def _whole_deals(tournament: Tournament) -> dict[int, Deal]:
    """Those that the batches still hold, by their number from 1."""
    size = tournament.player_count
    batches = list(tournament.batches.filter(start__lt=tournament.deals_played * size))
    if not batches:
        return {}
    games = [game for batch in batches for game in msgpack.decode(batch.data or b"")]
    plan, offset, deals = schedule(tournament, tournament.players), batches[0].start, {}
    for index in range(ceil(offset / size), tournament.deals_played):
        stored = games[index * size - offset :][:size]
        tables = plan.by_table([stored_table.from_bytes(game, moves=False) for game in stored])
        deals[index + 1] = Deal(league.tally(tables, plan.strategies), stored)
    return deals


def _add(tournament: Tournament, first: int, deals: Mapping[int, Deal]) -> None:
    players = tournament.players[first : first + ENTRANTS_A_WRITE]
    found = tournament.entrants.filter(number__range=(first + 1, first + len(players)))
    stored = {each.key: each.totals for each in found}
    entrants, highlights = [], []
    for number, (key, strategy) in enumerate(players, start=first + 1):
        own = stored.get(key, league.Totals())
        had = own.deals
        while deal := deals.get(own.deals + 1):
            own.add(deal.totals[key])
        fields = {"key": key, "strategy": strategy, "totals_data": to_builtins(own)}
        entrants.append(entrant := Entrant(tournament=tournament, number=number, **fields))
        highlights += [
            Highlight(entrant=entrant, kind=kind, data=deals[game.deal].games[game.number - 1])
            for kind, game in own.highlights.items()
            if game.deal > had
        ]
    _upsert(entrants, by=["tournament", "number"], fields=["totals_data"])
    _upsert(highlights, by=["entrant", "kind"], fields=["data"])


def _upsert(rows: Sequence[Model], by: list[str], fields: list[str]) -> None:
    if rows:
        manager = type(rows[0])._default_manager
        manager.bulk_create(rows, update_conflicts=True, unique_fields=by, update_fields=fields)
