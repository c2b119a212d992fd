from pathlib import PurePath
from typing import Any

from django import forms

from games.common.text import printable
from games.maps.forms import as_title
from games.maps.towns import MAX_KB, TownList, read_towns
from games.trains.input import BadInput, Source, Unreadable, decode, limits
from games.trains.input.tournament import read_only_map
from games.trains.map import Map

UNTITLED = "My map"
EXAMPLE = "Paris, 48.86, 2.35\nLyon, 45.76, 4.84\nNantes, 47.22, -1.55"


class SourceInput(forms.FileInput):
    """A file. A script may send its text as a plain field."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Source | None:
        if file := files.get(name):
            return Source(printable(file.name), file.read(limits.MAX_FILE_BYTES + 1))
        return Source(name, text.encode()) if (text := data.get(name)) else None


class MapFileField(forms.Field):
    """Cleans to a Map, or to None if there is no file."""

    widget = SourceInput({"accept": ".json"})

    def to_python(self, value: Source | None) -> Map | None:
        try:
            return read_only_map(value)[0] if value else None
        except BadInput as error:
            raise _as_validation_error(error) from None


class OpenForm(forms.Form):
    map = MapFileField(label="A map file", error_messages={"required": "Choose a map file."})

    def begin(self) -> tuple[str, Map]:
        name = PurePath(self["map"].data.name).stem if "map" in self.files else ""
        return as_title(name.removesuffix("-map")) or UNTITLED, self.cleaned_data["map"]


class TownsForm(forms.Form):
    """A file goes before pasted text. A script may send either as `towns`."""

    towns = forms.CharField(
        label="Your towns",
        required=False,
        strip=False,  # Blank lines count towards the line numbers in messages.
        widget=forms.Textarea(
            {"rows": 8, "spellcheck": "false", "wrap": "off", "placeholder": EXAMPLE}
        ),
        help_text="One on each line, with its latitude and longitude. 15 to 30 make a good map.",
    )

    def clean_towns(self) -> TownList:
        file = self.files.get("file") or self.files.get("towns")
        text = _text_of(file) if file else self.cleaned_data["towns"]
        try:
            return read_towns(text)
        except BadInput as error:
            if len(text) <= MAX_KB * 1024 and not self.cleaned_data["towns"].strip():
                self.data = {"towns": text}  # So that the file can be mended in the page.
            raise _as_validation_error(error) from None

    def begin(self) -> tuple[str, Map]:
        from games.maps.network import map_of  # Slow to import, and seldom needed.

        title, listed = self.cleaned_data["towns"]
        return as_title(title) or f"Around {listed[0].name}", map_of(listed)


def _text_of(file: Any) -> str:
    if file.size > MAX_KB * 1024:
        raise forms.ValidationError(f"The file is too big: the limit is {MAX_KB} KB.")
    try:
        return decode(file.read())[0]
    except Unreadable:
        raise forms.ValidationError(
            f"“{printable(file.name)}” is not a text file. In your spreadsheet, save it as "
            "CSV, or copy its cells and paste them here."
        ) from None


def _as_validation_error(error: BadInput) -> forms.ValidationError:
    return forms.ValidationError([str(problem) for problem in error.problems])
