"""The maps that people can play on."""

from functools import cache, lru_cache

from games.trains.input import Question, Source
from games.trains.map import Map
from games.trains.sample import FOLDER
from games.trains.storage import stored_inputs


@cache
def europe() -> Map:
    return read(Source("map.json", (FOLDER / "map.json").read_bytes()))


def read(source: Source) -> Map:
    """Raises BadInput."""
    return Question(source).xvisualize()


stored = lru_cache(maxsize=64)(stored_inputs.map_from_bytes)  # Every request needs its map.
