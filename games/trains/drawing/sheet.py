"""The board for an editor: the whole map, with each city where it was put.

A game's board zooms in on the cities and moves them apart, so every edit would shift it.
"""

from collections.abc import Sequence

from games.trains.drawing import palette
from games.trains.drawing.geometry import Box, Point
from games.trains.drawing.ground import Pin, draw_ground, rectangle
from games.trains.drawing.labels import MAX_FONT, Label, OccupancyGrid, place_labels
from games.trains.drawing.markup import numbers, xy
from games.trains.drawing.pieces import draw_city
from games.trains.drawing.stations import BOARD_HEIGHT, BOARD_WIDTH, board_size, spread, stretch
from games.trains.drawing.svg import draw_pieces, picture
from games.trains.drawing.tracks import lay_tracks
from games.trains.map import COLOURS, Map

MARGIN = 56
MIN_GAP = 56  # Between two cities, so that each can be picked up.
SKETCHED_LINE = 9


def draw_sheet(game_map: Map, pins: Sequence[Pin] = (), *, sketched: bool = False) -> str:
    """Its frame depends only on the map's width and height, which span `data-sheet`.

    A sketch has a plain line for a connection, and is quick at any size.
    """
    width, height = max(game_map.width, 1), max(game_map.height, 1)
    across, down = stretch(game_map)
    fit = min(BOARD_WIDTH / (width * across), BOARD_HEIGHT / (height * down))
    sheet = Box(0, 0, width * across * fit, height * down * fit)
    zoom = max(1, board_size(len(game_map.cities), 0 if sketched else len(game_map.connections)))

    def locate(x: int, y: int) -> Point:
        return Point(x * across, y * down) * fit

    spots = [locate(x, y) * zoom for _, x, y in game_map.cities]
    frame = sheet.grown(MARGIN)
    inside = Box(*(edge * zoom for edge in frame.grown(-4)))
    pieces = "".join(_sketch(game_map, spots) if sketched else _draw(game_map, spots, inside))
    size = numbers(sheet.width, sheet.height)
    group = f'<g transform="scale({1 / zoom:.5f})" data-sheet="{size}">{pieces}</g>'
    ground = draw_ground(frame, pins, locate, [spot / zoom for spot in spots])
    edge = rectangle("edge", sheet, f'fill="none" stroke="{palette.RAIL}" stroke-dasharray="6 10"')
    return picture(game_map, frame, [ground, edge, group])


def _draw(game_map: Map, spots: list[Point], frame: Box) -> list[str]:
    stations = _by_name(game_map, [*spread(spots, MIN_GAP)])
    tracks = lay_tracks(game_map.connections, stations)
    labels = place_labels(stations, OccupancyGrid(tracks.values()), frame)
    return draw_pieces(game_map, stations, tracks, labels)


def _sketch(game_map: Map, spots: list[Point]) -> list[str]:
    stations = _by_name(game_map, spots)
    pieces = []
    for index, (first, second, _, colour) in enumerate(game_map.connections):
        start, end = stations[first], stations[second]
        lane = (COLOURS.index(colour) - 1.5) * SKETCHED_LINE
        aside = (end - start) / (abs(end - start) or 1) * 1j * lane
        pieces.append(
            f'<path class="map-line map-{colour}" d="M{xy(start + aside)}L{xy(end + aside)}" '
            f'stroke="{palette.CARDS[colour]}" stroke-width="{SKETCHED_LINE}" '
            f'data-connection="{index}"/>'
        )
    for index, (name, spot) in enumerate(stations.items()):
        label = Label(Box.around(spot - 34j, 1, MAX_FONT), MAX_FONT)
        pieces.append(draw_city(index, name, spot, label))
    return pieces


def _by_name(game_map: Map, spots: list[Point]) -> dict[str, Point]:
    return {city.name: spot for city, spot in zip(game_map.cities, spots, strict=True)}
