"""Maps as SVG. A small one is drawn in the request. A big one is drawn by a worker and stored."""

import hashlib
import zlib
from functools import lru_cache
from typing import Literal

from games.common.jobs.models import Status
from games.trains.drawing.svg import draw_map
from games.trains.map import Map
from games.trains.storage import stored_inputs
from games.trains_site.board.grounds import Pins, pins_of
from games.trains_site.board.models import Drawing

# Raise it when maps are drawn differently, and the stored ones will be drawn again.
VERSION = 9
# Up to here, drawing takes a fraction of a second.
SMALL_CITIES, SMALL_CONNECTIONS = 60, 200

Kind = Literal["picture", "board"]  # The map alone, or ready to show a game.


def svg(game_map: Map, kind: Kind) -> str | Drawing:
    """The markup in English, or the drawing to wait for."""
    drawing = queue_if_big(game_map)
    if drawing is None:
        return draw_small(game_map, pins_of(game_map), kind)
    drawing.discard_if_failed()
    return stored(drawing, kind) if drawing.status == Status.FINISHED else drawing


def is_small(game_map: Map) -> bool:
    return len(game_map.cities) <= SMALL_CITIES and len(game_map.connections) <= SMALL_CONNECTIONS


def queue_if_big(game_map: Map) -> Drawing | None:
    """The row that a worker fills in, or None for a small map."""
    if is_small(game_map):
        return None
    data = stored_inputs.to_bytes(game_map)
    digest = hashlib.sha256(b"%d %b %a" % (VERSION, data, pins_of(game_map))).hexdigest()
    return Drawing.objects.get_or_create(digest=digest, defaults={"map_data": data})[0]


def stored(drawing: Drawing, kind: Kind) -> str:
    return zlib.decompress(getattr(drawing, kind)).decode()


def draw(key: str) -> None:
    """The worker's job."""
    Drawing.work_on(_fill_in, key=key)


def _fill_in(drawing: Drawing) -> None:
    game_map = stored_inputs.map_from_bytes(drawing.map_data)
    pins = pins_of(game_map)
    drawing.finish(
        picture=zlib.compress(_draw(game_map, pins, "picture").encode()),
        board=zlib.compress(_draw(game_map, pins, "board").encode()),
    )


def _draw(game_map: Map, pins: Pins, kind: Kind) -> str:
    return draw_map(game_map, pins, in_play=kind == "board")


draw_small = lru_cache(maxsize=16)(_draw)
