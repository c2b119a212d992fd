"""Maps to draw, from tidy to spiteful, and where their pieces land."""

from collections.abc import Mapping
from itertools import combinations, product

from hypothesis import settings
from hypothesis import strategies as st

from games.trains.drawing.geometry import Box
from games.trains.drawing.labels import OccupancyGrid, place_labels
from games.trains.drawing.stations import STATION_RADIUS, place_stations
from games.trains.drawing.tracks import lay_tracks
from games.trains.input.questions import Question
from games.trains.input.sources import Source
from games.trains.map import COLOURS, City, Connection, Map
from games.trains.sample import FOLDER
from tests.trains.scenery import links

SAMPLE = Question(Source("map.json", (FOLDER / "map.json").read_bytes())).xvisualize()

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def map_with(cities: Mapping[str, tuple[int, int]], *connections: str) -> Map:
    placed = tuple(City(name, x, y) for name, (x, y) in cities.items())
    return Map(800, 800, placed, tuple(sorted(links(*connections))))


@st.composite
def any_map(draw: st.DrawFn) -> Map:
    sides = st.sampled_from([0, 1, 10, 800, 10**9])
    width, height = draw(sides), draw(sides)
    names = draw(st.lists(st.text(min_size=1, max_size=50), max_size=9, unique=True))
    cities = [
        City(name, draw(st.integers(0, width)), draw(st.integers(0, height))) for name in names
    ]
    possible = list(product(combinations(sorted(names), 2), COLOURS))
    chosen = draw(st.sets(st.sampled_from(possible), max_size=20)) if possible else set()
    connections = [
        Connection(*pair, draw(st.integers(3, 5)), colour) for pair, colour in sorted(chosen)
    ]
    return Map(width, height, tuple(cities), tuple(sorted(connections)))


class Layout:
    def __init__(self, game_map: Map) -> None:
        self.stations = place_stations(game_map)
        self.tracks = lay_tracks(game_map.connections, self.stations)
        occupancy = OccupancyGrid(self.tracks.values())
        self.labels = place_labels(self.stations, occupancy)

    def boxes(self) -> list[Box]:
        size = 2 * STATION_RADIUS
        stations = [Box.around(spot, size, size) for spot in self.stations.values()]
        return stations + [label.box for label in self.labels.values()]
