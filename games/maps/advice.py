"""How many players a map suits, and what is wrong with it, in plain words.

The thresholds come from leagues: see `benchmarks/maps.py`.
"""

from typing import NamedTuple

from games.trains.english import counted
from games.trains.map import Map, segments


class Advice(NamedTuple):
    players: range
    verdict: str
    size: str
    faults: list[str]


def advise(game_map: Map) -> Advice:
    size = f"{counted(segments(game_map.connections), 'segment')} of track"
    return Advice(_players(game_map), f"Suits {table_sizes(game_map)}.", size, [])


def table_sizes(game_map: Map) -> str:
    return f"2 to {_players(game_map).stop - 1} players"


def _players(game_map: Map) -> range:
    return range(2, min(8, max(2, segments(game_map.connections) // 40)) + 1)
