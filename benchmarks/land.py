"""What land and sea add to a map's first load, and to a move."""

import gzip
import re
from random import Random
from time import process_time

from benchmarks.report import figure
from benchmarks.servers import new_site
from games.trains.drawing.svg import draw_map
from games.trains_site.board.drawings import SMALL_CITIES
from games.trains_site.maps.gallery import GALLERY
from games.trains_site.maps.layout import pins_for
from games.trains_site.maps.network import map_of
from games.trains_site.maps.towns import Town

# The most ragged coasts: each from south to north, and from west to east.
REGIONS = {
    "Norway": (58, 71, 4, 30),
    "the Aegean": (35, 41, 20, 29),
    "Canada": (50, 80, -135, -55),
    "Indonesia": (-10, 18, 95, 150),
    "the world": (-60, 75, -180, 180),
}
MAX_KB = 40


def main() -> None:
    began = process_time()
    drawn = {each.title: draw_map(each.map, each.pins) for each in GALLERY.values()}
    figure("Drawing the whole gallery, once", process_time() - began, " s", at_most=1)
    for region, (south, north, west, east) in REGIONS.items():
        between = Random(1).uniform
        towns = [
            Town(str(n), between(south, north), between(west, east)) for n in range(SMALL_CITIES)
        ]
        game_map = map_of(towns)
        drawn[f"{SMALL_CITIES} towns in {region}"] = draw_map(game_map, pins_for(game_map, towns))
    for title, svg in drawn.items():
        figure(title, ground_in(svg), " KB", at_most=MAX_KB)

    with new_site() as site:
        site.serve("--no-worker")
        visitor = site.visitor()
        page = visitor.post("/trains/", name="Ann", opponent="Planner")
        move = visitor.post(f"{page.path}move/", {"HX-Request": "true"}, keep=[0, 1])
    figure("A game's page", ground_in(page.text), " KB", at_least=1, at_most=MAX_KB)
    figure("A move", ground_in(move.text), " KB", at_most=0)


def ground_in(markup: str) -> float:
    """In KB, compressed."""
    without = re.sub(r'<g class="map-ground">.*?</g>', "", markup)
    return (len(gzip.compress(markup.encode())) - len(gzip.compress(without.encode()))) / 1000
