"""The forms that start a map: from a list of towns, or from a map file."""

from functools import partial
from pathlib import PurePath
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy

from games.common.sheets import delimited
from games.common.sheets.forms import SheetForm
from games.common.sheets.sheet import BadSheet, Sheet
from games.common.uploads import UploadField
from games.trains.input import BadInput, Source, limits
from games.trains.input.tournament import read_only_map
from games.trains.map import Map
from games.trains_site.board.grounds import Pins, pins_of
from games.trains_site.maps.forms import as_title
from games.trains_site.maps.titles import UNTITLED, around
from games.trains_site.maps.towns import Town, rows
from games.trains_site.maps.towns.columns import ROLES, find_columns
from games.trains_site.maps.towns.reading import check_list, read_towns
from games.trains_site.maps.towns.top import find_top, title

EXAMPLE = "Paris, 48.86, 2.35\nLyon, 45.76, 4.84\nNantes, 47.22, -1.55"


class MapFileField(UploadField):
    """Cleans to a Map, or to None if there is no file."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_bytes=limits.MAX_FILE_BYTES, accept=".json", **options)

    def to_python(self, value: UploadedFile | str | None) -> Map | None:
        if not (upload := super().to_python(value)):
            return None
        try:
            return read_only_map(Source(upload.name or "map", upload.data))[0]
        except BadInput as error:
            raise forms.ValidationError([str(problem) for problem in error.problems]) from None


class OpenForm(forms.Form):
    map = MapFileField(
        label=gettext_lazy("A map file"),
        error_messages={"required": gettext_lazy("Choose a map file.")},
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # It is the page's last form, so on a phone its refusal would be out of sight.
        self.fields["map"].widget.attrs["autofocus"] = self.is_bound

    def begin(self) -> tuple[str, Map, Pins]:
        name = PurePath(self["map"].data.name).stem if "map" in self.files else ""
        game_map = self.cleaned_data["map"]
        return as_title(name.removesuffix("-map")) or UNTITLED, game_map, pins_of(game_map)


class TownsForm(SheetForm):
    towns = forms.CharField(
        label=gettext_lazy("Your towns"),
        required=False,
        strip=False,  # Blank lines count towards the line numbers in messages.
        widget=forms.Textarea(
            {"rows": 8, "spellcheck": "false", "wrap": "off", "placeholder": EXAMPLE}
        ),
        help_text=gettext_lazy(
            "One on each line, with its latitude and longitude. 15 to 30 make a good map."
        ),
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if "towns" in self.files:  # A script may send either text or a file by that name.
            self.files = self.files.copy()
            self.files.setlistdefault("file", self.files.getlist("towns"))
        self._text = ""

    def split(self, text: str) -> Sheet:
        self._text = text
        return rows.split(text)

    def could_be_meant(self, sheet: Sheet) -> bool:
        return rows.count_places(sheet) > 1

    def clean(self) -> None:
        if self.errors:
            return
        try:
            sheet = self.read_sheet(self.cleaned_data["towns"])
            self.cleaned_data["title"], self.cleaned_data["list"] = self._read(sheet)
        except forms.ValidationError as error:
            self.add_error(None if getattr(error, "code", "") == "question" else "towns", error)

    def begin(self) -> tuple[str, Map, Pins]:
        # Slow to import, and seldom needed.
        from games.trains_site.maps.layout import pins_for
        from games.trains_site.maps.network import map_of

        towns = self.cleaned_data["list"]
        game_map = map_of(towns)
        pins = pins_for(game_map, towns)
        return as_title(self.cleaned_data["title"]) or around(towns[0].name), game_map, pins

    def _read(self, sheet: Sheet) -> tuple[str, list[Town]]:
        top = find_top(sheet)
        try:
            check_list(sheet, top)
            columns = self.read_columns(sheet, ROLES, *find_columns(sheet, top))
            towns = read_towns(sheet, top, columns, partial(self.read_choice, sheet))
        except BadSheet as error:
            self._offer_to_correct(sheet)
            raise forms.ValidationError([*error.args]) from None
        return title(sheet, top, columns.start), towns

    def _offer_to_correct(self, sheet: Sheet) -> None:
        """Moves a file's text into the box, unless something is typed there."""
        if self.upload and not self.cleaned_data["towns"].strip():
            self.data = {"towns": self._text or delimited.join(sheet)}
            self.upload = None
