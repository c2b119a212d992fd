"""Where on earth a map lies. The Map format has no room for that, so its cities tell."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from games.trains.drawing.ground import Pin
from games.trains.map import City, Map
from games.trains_site.board.models import Ground

MAX_GROUNDS = 500  # A visitor's. The one that was used longest ago makes room.

Pins = tuple[Pin, ...]


def pins_of(game_map: Map) -> Pins:
    """Empty for a map that lies nowhere."""
    if pins := _in_the_gallery(game_map):
        return pins
    # The first, so that nobody can change the land under another's game.
    ground = Ground.objects.filter(digest=_digest(game_map)).order_by("pk").first()
    return from_json(ground.pins) if ground else ()


def remember(owner: str, game_map: Map, pins: Pins) -> None:
    """From now on, any map with just these cities has these pins."""
    if not pins or _in_the_gallery(game_map):
        return
    owned, digest = Ground.objects.filter(owner=owner), _digest(game_map)
    ground = owned.filter(digest=digest).first() or Ground(owner=owner, digest=digest)
    ground.pins = pins
    ground.save()
    surplus = owned.order_by("-changed").values_list("pk", flat=True)[MAX_GROUNDS:]
    owned.filter(pk__in=[*surplus]).delete()


def from_json(rows: Iterable[Sequence[Any]]) -> Pins:
    return tuple(Pin(*row) for row in rows)


def _in_the_gallery(game_map: Map) -> Pins:
    """A copy counts while most of the cities stay as they were."""
    for pins in _gallery():
        if 2 * sum(city in pins for city in game_map.cities) > len(pins):
            return tuple(pins.values())
    return ()


@cache
def _gallery() -> list[dict[City, Pin]]:
    maps = json.loads(Path(__file__).with_name("gallery_pins.json").read_bytes())
    return [
        {City(name, *row[:2]): Pin(*row) for name, row in cities.items()}
        for cities in maps.values()
    ]


def _digest(game_map: Map) -> str:
    return hashlib.sha256(json.dumps(sorted(game_map.cities)).encode()).hexdigest()
