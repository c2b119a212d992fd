"""Choosing a map, wherever one is needed: from the gallery, or from the visitor's own."""

import re
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.common.ids import IdConverter
from games.common.phrases import phrase, translated
from games.trains.map import Map
from games.trains_site.maps.advice import advise, table_sizes
from games.trains_site.maps.gallery import EUROPE, GALLERY, GalleryMap
from games.trains_site.maps.models import OwnMap

DEFAULT = EUROPE.key

Menu = list[tuple[str, list[tuple[str, str]]]]


def menu(visitor: str, *, with_table_sizes: bool = True) -> Menu:
    """Grouped choices for a Select."""
    gallery = [
        (key, _with_table_sizes(each) if with_table_sizes else translated(each.title))
        for key, each in GALLERY.items()
    ]
    rows = OwnMap.objects.filter(owner=visitor).order_by("-changed").values_list("pk", "title")
    own = [(key, translated(title)) for key, title in rows]
    return [(gettext("Gallery"), gallery), *([(gettext("Your maps"), own)] if own else [])]


def _with_table_sizes(shown: GalleryMap) -> str:
    return f"{translated(shown.title)} ({translated(table_sizes(advise(shown.map).players))})"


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
    with_table_sizes = True

    def __init__(self, **options: Any) -> None:
        defaults: dict[str, Any] = {
            "label": gettext_lazy("Map"),
            "initial": DEFAULT,
            "required": False,
        }
        super().__init__(**defaults | options)

    def offer(self, visitor: str, chosen: str | None) -> None:
        """Fills the menu. If the chosen map came by someone's link, that is on it too."""
        groups = menu(visitor, with_table_sizes=self.with_table_sizes)
        if chosen and not any(chosen in dict(maps) for _, maps in groups):
            with suppress(LookupError):
                title = translated(look_up(chosen).title)
                groups.append((gettext("Shared with you"), [(chosen, title)]))
        self.widget.choices = groups

    def to_python(self, value: str | None) -> Map | None:
        try:
            return find(value) if value else None
        except LookupError:
            raise forms.ValidationError(
                phrase("There is no such map: it may have been deleted. Choose another.")
            ) from None
