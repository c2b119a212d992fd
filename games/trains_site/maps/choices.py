"""Choosing a map, wherever one is needed: from the gallery, or from the visitor's own."""

import re
from contextlib import suppress
from typing import Any

from django import forms

from games.common.ids import IdConverter
from games.trains.map import Map
from games.trains_site.maps.advice import advise, table_sizes
from games.trains_site.maps.gallery import EUROPE, GALLERY, GalleryMap
from games.trains_site.maps.models import OwnMap

DEFAULT = EUROPE.key

Menu = list[tuple[str, list[tuple[str, str]]]]


def menu(visitor: str) -> Menu:
    """Grouped choices for a Select."""
    gallery = [
        (key, f"{each.title} ({table_sizes(advise(each.map).players)})")
        for key, each in GALLERY.items()
    ]
    own = [*OwnMap.objects.filter(owner=visitor).order_by("-changed").values_list("pk", "title")]
    return [("Gallery", gallery), *([("Your maps", own)] if own else [])]


def find(value: str) -> Map:
    """Raises LookupError."""
    return look_up(value).hand_out()


def look_up(value: str) -> GalleryMap | OwnMap:
    """Anyone's map, since knowing its id is what a shared link grants. Raises LookupError."""
    if re.fullmatch(IdConverter.regex, value) and (own := OwnMap.objects.filter(pk=value).first()):
        return own
    return GALLERY[value]


class MapChoiceField(forms.Field):
    """Cleans to a Map, or to None if nothing was chosen. Call `offer` in the form's `__init__`."""

    widget = forms.Select

    def __init__(self, **options: Any) -> None:
        defaults: dict[str, Any] = {"label": "Map", "initial": DEFAULT, "required": False}
        super().__init__(**defaults | options)

    def offer(self, visitor: str, chosen: str | None) -> None:
        """Fills the menu. If the chosen map came by someone's link, that is on it too."""
        groups = menu(visitor)
        if chosen and not any(chosen in dict(maps) for _, maps in groups):
            with suppress(LookupError):
                groups.append(("Shared with you", [(chosen, look_up(chosen).title)]))
        self.widget.choices = groups

    def to_python(self, value: str | None) -> Map | None:
        try:
            return find(value) if value else None
        except LookupError:
            raise forms.ValidationError(
                "There is no such map: it may have been deleted. Choose another."
            ) from None
