"""The maps that games are played on."""

from functools import lru_cache

from games.maps.gallery import EUROPE
from games.trains.map import Map
from games.trains.storage import stored_inputs


def europe() -> Map:
    return EUROPE.map


stored = lru_cache(maxsize=64)(stored_inputs.map_from_bytes)  # Every request needs its map.
