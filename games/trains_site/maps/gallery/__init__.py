"""The maps that come with the site. `benchmarks/maps.py` tries each with leagues."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from django.urls import reverse

from games.common.phrases import phrase
from games.trains import sample
from games.trains.input import Question, Source
from games.trains.map import Map

if TYPE_CHECKING:
    from games.trains_site.board.grounds import Pins


class GalleryMap(NamedTuple):
    key: str
    title: str
    about: str

    @property
    def map(self) -> Map:
        return _read(self.key)

    @property
    def pins(self) -> "Pins":
        from games.trains_site.board import grounds  # The judge's process cannot load models.

        return grounds.pins_of(self.map)

    def hand_out(self) -> Map:
        return self.map

    def get_absolute_url(self) -> str:
        return reverse("maps:map", args=[self.key])


EUROPE = GalleryMap("europe", phrase("Europe"), phrase("The map to learn on, from Lisbon to Kyiv."))
GALLERY = {
    each.key: each
    for each in [
        GalleryMap("alps", phrase("The Alps"), phrase("A quick duel for the mountain passes.")),
        EUROPE,
        GalleryMap(
            "india", phrase("India"), phrase("Two long coasts, and a busy way through the middle.")
        ),
        GalleryMap(
            "australia", phrase("Australia"), phrase("Go round by the coast, or cross the desert.")
        ),
        GalleryMap(
            "north-america",
            phrase("North America"),
            phrase("Double track, with room for a full table."),
        ),
    ]
}


@cache
def _read(key: str) -> Map:
    is_sample = key == EUROPE.key
    path = sample.FOLDER / "map.json" if is_sample else Path(__file__).parent / f"{key}.json"
    return Question(Source(path.name, path.read_bytes())).xvisualize()
