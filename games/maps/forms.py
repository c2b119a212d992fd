"""The ways to begin a map, and the form that every edit is."""

from pathlib import PurePath
from typing import Any

from django import forms

from games.common.forms import TurnForm
from games.common.models import StaleVersion
from games.common.names import is_drawn
from games.common.refusal import Refusal
from games.common.text import listing, printable, safe_text
from games.maps import editing
from games.maps.models import TITLE_LENGTH, OwnMap
from games.maps.towns import MAX_KB, TownList, read_towns
from games.trains.input import BadInput, Source, Unreadable, decode, limits
from games.trains.input.tournament import read_only_map
from games.trains.map import COLOURS, Map

UNTITLED = "My map"
EXAMPLE = "Paris, 48.86, 2.35\nLyon, 45.76, 4.84\nNantes, 47.22, -1.55"
STALE = "The map was changed in another tab, so that edit was not made. This is how it stands."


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


def _optional_text(*, strip: bool = False) -> forms.CharField:
    """A city is named exactly, since one from a file may have spaces around its name."""
    return forms.CharField(required=False, strip=strip)


def _optional_choice(what: str, values: tuple[Any, ...]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        required=False,
        choices=[(each, each) for each in values],
        coerce={str(each): each for each in values}.get,
        empty_value=None,
        error_messages={"invalid_choice": f"{what} is {listing([*map(str, values)], 'or')}."},
    )


class EditForm(TurnForm):
    """One edit. Which fields count depends on its `action`."""

    action = _optional_text()
    title = _optional_text()
    city = _optional_text()  # Empty for a new one.
    name = _optional_text(strip=True)
    x = forms.IntegerField(required=False, error_messages={"invalid": "x is a whole number."})
    y = forms.IntegerField(required=False, error_messages={"invalid": "y is a whole number."})
    first = _optional_text()
    second = _optional_text()
    was = _optional_choice("A colour", COLOURS)  # Of the connection to change.
    colour = _optional_choice("A colour", COLOURS)
    length = _optional_choice("A length", editing.LENGTHS)

    def apply(self, own: OwnMap) -> None:
        match self.cleaned_data["action"]:
            case "refresh":
                pass
            case "undo":
                own.undo()
            case "redo":
                own.redo()
            case "title":
                if not (title := as_title(self.cleaned_data["title"])):
                    raise Refusal("A map needs a name.")
                own.change(title=title)
            case _:
                own.revise(self._edited(own.map))

    @property
    def refusal(self) -> str:
        return super().refusal.replace(str(StaleVersion()), STALE)

    def _edited(self, game_map: Map) -> Map:
        data = self.cleaned_data
        city, pair = (data["name"], data["x"], data["y"]), (data["first"], data["second"])
        match data["action"]:
            case "city" if data["city"]:
                return editing.change_city(game_map, data["city"], *city)
            case "city":
                return editing.add_city(game_map, *city)
            case "delete-city":
                return editing.delete_city(game_map, data["city"])
            case "join":
                return editing.join(game_map, pair[0], pair[1], data["colour"], data["length"])
            case "unjoin":
                return editing.unjoin(game_map, pair[0], pair[1], data["colour"])
            case "change":
                old = editing.connection(game_map, pair[0], pair[1], data["was"])
                return editing.change_connection(game_map, old, data["colour"], data["length"])
        raise Refusal("That is not an edit.")


def as_title(text: str) -> str:
    title = safe_text(" ".join(text.split()))[:TITLE_LENGTH].strip()
    return title if any(map(is_drawn, title)) else ""


def _as_validation_error(error: BadInput) -> forms.ValidationError:
    return forms.ValidationError([str(problem) for problem in error.problems])
