"""The whole picture: a board, with the connections on it and the cities on top."""

from collections.abc import Iterable, Sequence

from games.trains.drawing import palette, words
from games.trains.drawing.geometry import Box, Point
from games.trains.drawing.ground import Pin, draw_ground
from games.trains.drawing.labels import Label, OccupancyGrid, place_labels
from games.trains.drawing.markup import numbers
from games.trains.drawing.pieces import draw_city, draw_connection
from games.trains.drawing.stations import place_stations, scaling
from games.trains.drawing.tracks import Track, lay_tracks
from games.trains.drawing.trains import draw_plain_train, draw_train
from games.trains.map import Connection, Map

MARGIN = 42
LABEL_MARGIN = 12
# A picture fills its container, so a smaller one would be blown up out of proportion.
SMALLEST_WIDTH, SMALLEST_HEIGHT = 900, 300
# A map with more connections has plain trains: theirs would weigh megabytes, and be mere specks.
MAX_DETAILED_TRAINS = 1000
FONTS = "system-ui, Segoe UI, Roboto, Helvetica, Arial, sans-serif"
NO_CITIES = f'<text y="9" font-size="25" class="map-notice">{words.NO_CITIES}</text>'


def draw_map(game_map: Map, pins: Sequence[Pin] = (), *, in_play: bool = False) -> str:
    """An SVG picture with no styles, scripts or ids, for a file or for a page.

    With `in_play` it is a board for `show_game`: connections are paler, and have hidden trains.
    """
    stations = place_stations(game_map)
    tracks = lay_tracks(game_map.connections, stations)
    occupancy = OccupancyGrid(tracks.values())
    labels = place_labels(stations, occupancy)
    frame = _frame(stations.values(), tracks.values(), labels.values())
    pieces = draw_pieces(game_map, stations, tracks, labels, in_play=in_play) or [NO_CITIES]
    ground = _ground(game_map, pins, frame, stations)
    return picture(game_map, frame, [ground, *pieces], in_play=in_play)


def draw_pieces(
    game_map: Map,
    stations: dict[str, Point],
    tracks: dict[Connection, Track],
    labels: dict[str, Label],
    *,
    in_play: bool = False,
) -> list[str]:
    # Short connections are drawn last: a long one can spare the part that gets covered.
    longest_first = sorted(enumerate(game_map.connections), key=lambda c: -tracks[c[1]].curve.span)
    train = draw_plain_train if len(tracks) > MAX_DETAILED_TRAINS else draw_train
    connections = (
        draw_connection(index, each, tracks[each], train(tracks[each]) if in_play else "")
        for index, each in longest_first
    )
    cities = (
        draw_city(index, name, spot, labels[name])
        for index, (name, spot) in enumerate(stations.items())
    )
    return [*connections, *cities]


def picture(game_map: Map, frame: Box, pieces: list[str], *, in_play: bool = False) -> str:
    title, classes = words.title(game_map), "trains-map map-in-play" if in_play else "trains-map"
    view = numbers(frame.left, frame.top, frame.width, frame.height)
    content = "\n".join([f"<title>{title}</title>", *pieces])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{classes}" viewBox="{view}" '
        f'data-width="{numbers(frame.width)}" role="img" aria-label="{title}" '
        f'fill="{palette.INK}" font-family="{FONTS}" font-weight="700" text-anchor="middle" '
        f'stroke-linecap="round" stroke-linejoin="round">{content}</svg>'
    )


def _ground(game_map: Map, pins: Sequence[Pin], frame: Box, stations: dict[str, Point]) -> str:
    """A city that was moved apart from another takes its pin along."""
    scaled, moved = scaling(game_map), {(x, y): stations[name] for name, x, y in game_map.cities}
    return draw_ground(frame, pins, lambda *xy: moved.get(xy, scaled(*xy)), [*stations.values()])


def _frame(stations: Iterable[Point], tracks: Iterable[Track], labels: Iterable[Label]) -> Box:
    on_tracks = (track.curve.at(step / 8) for track in tracks for step in range(9))
    network = Box.holding([*stations, *on_tracks]).grown(MARGIN)
    boxes = [network, *(label.box.grown(LABEL_MARGIN) for label in labels)]
    used = Box.holding(corner for box in boxes for corner in box.corners)
    return Box.around(
        used.centre, max(used.width, SMALLEST_WIDTH), max(used.height, SMALLEST_HEIGHT)
    )
