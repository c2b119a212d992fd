"""The form that every edit is."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy

from games.common.forms import TurnForm
from games.common.names import is_drawn
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.common.text import safe_text
from games.trains.input.limits import LENGTHS
from games.trains.map import COLOURS, Map
from games.trains_site.maps import editing
from games.trains_site.maps.models import OwnMap
from games.trains_site.maps.titles import TITLE_LENGTH

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

STALE = phrase(
    "The map was changed in another tab, so your last edits were not made. Here it is now."
)
_NO_COLOUR = gettext_lazy("A colour is blue, green, red or white.")
_NO_LENGTH = gettext_lazy("A length is 3, 4 or 5.")


def _optional_text(*, strip: bool = False) -> forms.CharField:
    """A city is named exactly, since one from a file may have spaces around its name."""
    return forms.CharField(required=False, strip=strip)


def _optional_choice(refusal: "StrOrPromise", values: tuple[Any, ...]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        required=False,
        choices=[(each, each) for each in values],
        coerce={str(each): each for each in values}.get,
        empty_value=None,
        error_messages={"invalid_choice": refusal},
    )


class EditForm(TurnForm):
    """One edit. Which fields count depends on its `action`."""

    action = _optional_text()
    title = _optional_text()
    city = _optional_text()  # Empty for a new one.
    name = _optional_text(strip=True)
    x = forms.IntegerField(
        required=False, error_messages={"invalid": gettext_lazy("x is a whole number.")}
    )
    y = forms.IntegerField(
        required=False, error_messages={"invalid": gettext_lazy("y is a whole number.")}
    )
    first = _optional_text()
    second = _optional_text()
    was = _optional_choice(_NO_COLOUR, COLOURS)  # Of the connection to change.
    colour = _optional_choice(_NO_COLOUR, COLOURS)
    length = _optional_choice(_NO_LENGTH, LENGTHS)
    amends = forms.BooleanField(required=False)  # The last edit, as the rest of a name does.

    def apply(self, own: OwnMap) -> None:
        match self.cleaned_data["action"]:
            case "undo":
                own.undo()
            case "redo":
                own.redo()
            case "title":
                if not (title := as_title(self.cleaned_data["title"])):
                    raise Refusal(phrase("A map needs a name."))
                own.change(title=title)
            case _:
                own.revise(self._edited(own.map), amends=self.cleaned_data["amends"])

    @property
    def refusal(self) -> str:
        return STALE if self.is_stale else super().refusal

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
        raise Refusal(phrase("That is not an edit."))


def as_title(text: str) -> str:
    title = safe_text(" ".join(text.split()))[:TITLE_LENGTH].strip()
    return title if any(map(is_drawn, title)) else ""
