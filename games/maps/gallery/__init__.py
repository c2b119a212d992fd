"""The maps that come with the site. `benchmarks/maps.py` tries each with leagues."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.urls import reverse

from games.trains import sample
from games.trains.input import Question, Source
from games.trains.map import Map


class GalleryMap(NamedTuple):
    key: str
    title: str
    about: str
    folder: Path = Path(__file__).parent
    file: str = ""

    @property
    def map(self) -> Map:
        return _read(self.folder / (self.file or f"{self.key}.json"))

    def get_absolute_url(self) -> str:
        return reverse("maps:map", args=[self.key])


EUROPE = GalleryMap(
    "europe", "Europe", "The map to learn on, from Lisbon to Kyiv.", sample.FOLDER, "map.json"
)
GALLERY = {each.key: each for each in [EUROPE]}


@cache
def _read(path: Path) -> Map:
    return Question(Source(path.name, path.read_bytes())).xvisualize()
