"""Domain objects to JSON values, and inputs to text that is pleasant to edit."""

import json
from collections.abc import Iterable, Sequence

from games.trains.map import COLOURS, Colour, Connection, Map
from games.trains.player import Action, PlayerState

NOT_ENOUGH_DESTINATIONS = "error: not enough destinations"

_CARDS_PER_LINE = 10
_inline = json.JSONEncoder(ensure_ascii=False).encode  # `dumps` would make an encoder each time.


def map_to_json(game_map: Map) -> dict[str, object]:
    return {
        "width": game_map.width,
        "height": game_map.height,
        "cities": _cities_to_json(game_map),
        "connections": _connections_to_json(game_map),
    }


def acquired_to_json(connection: Connection) -> list[str | int]:
    return [connection.first, connection.second, connection.colour, connection.length]


def action_to_json(action: Action) -> str | list[str | int]:
    return acquired_to_json(action) if isinstance(action, Connection) else action


def player_state_to_json(state: PlayerState) -> dict[str, object]:
    first, second = state.destinations
    return {
        "this": {
            "destination1": list(first),
            "destination2": list(second),
            "rails": state.rails,
            "cards": {colour: state.cards.of(colour) for colour in COLOURS},
            "acquired": [*map(acquired_to_json, state.acquired)],
        },
        "acquired": [[*map(acquired_to_json, owned)] for owned in state.others],
    }


def game_result_to_json(
    ranking: Iterable[Iterable[str]], misbehavers: Iterable[str]
) -> list[object]:
    return [[sorted(rank) for rank in ranking], sorted(misbehavers)]


def tournament_result_to_json(
    winners: Iterable[str], misbehavers: Iterable[str]
) -> list[list[str]]:
    return [sorted(winners), sorted(misbehavers)]


def map_to_text(game_map: Map) -> str:
    """A line for each city, and for each pair of connected cities."""
    connections = [
        f"{_inline(city)}: " + _block("{}", [f"{_inline(k)}: {_inline(v)}" for k, v in to.items()])
        for city, to in _connections_to_json(game_map).items()
    ]
    members = [
        f'"width": {game_map.width}',
        f'"height": {game_map.height}',
        '"cities": ' + _block("[]", [*map(_inline, _cities_to_json(game_map))]),
        '"connections": ' + _block("{}", connections),
    ]
    return _block("{}", members) + "\n"


def players_to_text(players: Iterable[tuple[str, str]]) -> str:
    """A line for each player."""
    lines = [f"[{_inline(name)}, {_inline(strategy)}]" for name, strategy in players]
    return _block("[]", lines) + "\n"


def cards_to_text(cards: Sequence[Colour]) -> str:
    """Ten cards to a line, so that they can be counted."""
    starts = range(0, len(cards), _CARDS_PER_LINE)
    lines = [", ".join(map(_inline, cards[start : start + _CARDS_PER_LINE])) for start in starts]
    return _block("[]", lines) + "\n"


def tournament_to_text(
    game_map: Map, players: Iterable[tuple[str, str]], cards: Sequence[Colour] | None
) -> str:
    """All the values in one file, as the commands read them."""
    deck = "" if cards is None else cards_to_text(cards)
    return map_to_text(game_map) + players_to_text(players) + deck


def _cities_to_json(game_map: Map) -> list[object]:
    return [[name, [x, y]] for name, x, y in game_map.cities]


def _connections_to_json(game_map: Map) -> dict[str, dict[str, dict[str, int]]]:
    connections: dict[str, dict[str, dict[str, int]]] = {}
    for first, second, length, colour in game_map.connections:
        connections.setdefault(first, {}).setdefault(second, {})[colour] = length
    return connections


def _block(brackets: str, items: list[str]) -> str:
    if not items:
        return brackets
    body = ",\n".join(items).replace("\n", "\n  ")
    return f"{brackets[0]}\n  {body}\n{brackets[1]}"
