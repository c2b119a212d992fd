"""Changes players' names in a finished run, as when a student is renamed or forgotten."""

import json
from collections.abc import Iterable, Mapping

from django.db import transaction
from django.db.models import Case, Value, When

from games.trains import manager
from games.trains.events import Began, Ended, Event, LastRound, Ranked
from games.trains.storage import stored_inputs, stored_table
from games.trains_site.tournaments.models import Highlight, Table, Tournament

Names = Mapping[str, str]  # new, by old


@transaction.atomic
def rename_players(tournament: Tournament, names: Names) -> None:
    players = tuple(
        player._replace(name=names.get(player.name, player.name))
        for player in tournament.inputs.players
    )
    Tournament.objects.filter(pk=tournament.pk).update(players_data=stored_inputs.to_bytes(players))
    new_name = Case(*(When(name=old, then=Value(new)) for old, new in names.items()))
    for rows in (tournament.standings, tournament.entrants):
        rows.filter(name__in=names).update(name=new_name)
    tournament.exports.all().delete()
    _rename_in(tournament.tables.all(), names)
    _rename_in(Highlight.objects.filter(entrant__tournament=tournament), names)


def _rename_in(rows: Iterable[Table | Highlight], names: Names) -> None:
    as_stored = [json.dumps(name).encode() for name in names]
    for row in rows:
        line = stored_table.to_line(bytes(row.data))
        if any(name in line for name in as_stored):  # Much quicker than reading every game.
            row.data = stored_table.to_bytes(_renamed(row.played, names))
            row.save(update_fields=["data"])


def _renamed(table: manager.Table, names: Names) -> manager.Table:
    def one(player: str) -> str:
        return names.get(player, player)

    def several(players: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(one, players))

    def in_event(event: Event) -> Event:
        match event:
            case Began(players):
                return event._replace(players=several(players))
            case LastRound(player, movers):
                return LastRound(one(player), several(movers))
            case Ranked(ranks):
                return Ranked(tuple(tuple(sorted(several(rank))) for rank in ranks))
            case Ended():
                return event
        return event._replace(player=one(event.player))

    return table._replace(seats=several(table.seats), events=tuple(map(in_event, table.events)))
