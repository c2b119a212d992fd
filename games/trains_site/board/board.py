"""A map for a page: alone, or with a game on it."""

from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.trains import state
from games.trains.drawing.playing import show_game
from games.trains.drawing.words import translate_drawing
from games.trains.events import Ended, Event, Scored
from games.trains.map import Map
from games.trains_site.board import drawings


def drawing(request: HttpRequest, game_map: Map, kind: drawings.Kind = "picture") -> SafeString:
    """The map, or a placeholder that waits until a worker has drawn it."""
    svg = drawings.svg(game_map, kind)
    if isinstance(svg, str):
        return mark_safe(translate_drawing(svg, game_map))  # It escapes the cities' names.
    context = {"drawing": svg, "kind": kind}
    return render_to_string("trains_site/board/awaited_map.html", context, request)


def board(
    request: HttpRequest,
    game_map: Map,
    owners: Mapping[int, int],
    highlighted: Collection[int],
    marked: Collection[int],
) -> SafeString:
    """The map with a game on it. The last arguments are those of `show_game`."""
    return mark_safe(show_game(drawing(request, game_map, "board"), owners, highlighted, marked))


def final_board(
    request: HttpRequest,
    game_map: Map,
    seats: Sequence[str],
    events: Sequence[Event],
    shown: Scored | None,
) -> SafeString:
    """The board as it was scored, with one player's longest path and destinations."""
    # A player who is ejected on being told the result still owned its connections.
    game = state.replay(takewhile(lambda event: not isinstance(event, Ended), events))
    indices = {connection: index for index, connection in enumerate(game_map.connections)}
    owners = {indices[c]: seats.index(seat.name) for seat in game.seats for c in seat.acquired}
    path = [indices[connection] for connection in shown.longest_path] if shown else []
    ends = {city for each in shown.destinations for city in each.destination} if shown else set()
    marked = [index for index, city in enumerate(game_map.cities) if city.name in ends]
    return board(request, game_map, owners, path, marked)
