"""The moment at which a player broke a rule, on the map."""

from itertools import takewhile
from typing import Any

from django.http import HttpRequest

from games.trains import state
from games.trains.events import Ejected
from games.trains.manager import Table
from games.trains.map import Map
from games.trains.wording import what_was_sent
from games.trains_site.board.board import board


def slide(
    request: HttpRequest, game_map: Map, ejected: Ejected, table: Table | None
) -> dict[str, Any]:
    """There is no table before the first game, or after the last."""
    game = state.replay(takewhile(lambda event: event != ejected, table.events if table else ()))
    indices = {connection: index for index, connection in enumerate(game_map.connections)}
    cities = {city.name: index for index, city in enumerate(game_map.cities)}
    owners = {
        indices[connection]: game.players.index(seat.name)
        for seat in game.seats
        for connection in seat.acquired
    }
    claimed = ejected.fault.connection
    ends = [cities[city] for city in claimed[:2] if city in cities] if claimed else []
    real = [indices[claimed]] if claimed in indices else []
    owner = owners.get(real[0]) if real else None
    return {
        "ejected": ejected,
        "sent": what_was_sent(ejected.fault),
        "claimed": claimed,
        "owner": None if owner is None else {"seat": owner, "name": game.players[owner]},
        "map": board(request, game_map, owners, real, ends),
    }
