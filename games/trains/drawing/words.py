"""What a drawing says. It is drawn and stored in English, and translated when it is shown."""

from collections.abc import Iterator

from games.common.phrases import Phrase, joined, phrase, plural, translated
from games.trains.colours import COLOUR_LETTERS, COLOUR_NAMES
from games.trains.drawing.markup import text
from games.trains.map import Colour, Map

NO_CITIES = phrase("No cities")
CREDIT = phrase("Made with Natural Earth")


def cities(game_map: Map) -> Phrase:
    return plural("%(count)s city", "%(count)s cities", count=len(game_map.cities))


def connections(game_map: Map) -> Phrase:
    return plural("%(count)s connection", "%(count)s connections", count=len(game_map.connections))


def title(game_map: Map) -> Phrase:
    counts = {"cities": cities(game_map), "connections": connections(game_map)}
    # Translators: Such as "Map of 24 cities and 51 connections".
    return phrase("Map of %(cities)s and %(connections)s", **counts)


def track(colour: Colour, length: int) -> Phrase:
    name = COLOUR_NAMES[colour]
    return plural(
        "%(colour)s, %(count)s segment", "%(colour)s, %(count)s segments", colour=name, count=length
    )


def letters(colour: Colour, length: int) -> Phrase:
    return joined("", [COLOUR_LETTERS[colour]] * length)


def translate_drawing(svg: str, game_map: Map) -> str:
    for place, words in _places(game_map):
        if (own := translated(words)) != words:
            svg = svg.replace(place.format(words), place.format(text(own)))
    return svg


def _places(game_map: Map) -> Iterator[tuple[str, Phrase]]:
    """Each text, with the markup round it."""
    yield ' aria-label="{}"', title(game_map)
    yield "<title>{}</title>", title(game_map)
    yield ' class="map-notice">{}<', NO_CITIES
    yield ">{}</text>", CREDIT
    for colour, length in {(each.colour, each.length) for each in game_map.connections}:
        yield ": {}</title>", track(colour, length)
        # By colour, since blanco's B must not be taken for blue's.
        yield f' data-letters="{colour}">{{}}<', letters(colour, length)
