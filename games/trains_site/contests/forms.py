from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import pgettext_lazy

from games.classrooms.forms import MAX_MINUTES
from games.common.forms import CountField, number_errors
from games.common.phrases import phrase
from games.trains import league
from games.trains_site.exercise.forms import DEFAULT_MAP
from games.trains_site.maps import choices
from games.trains_site.tournaments.models import Format
from games.trains_site.tournaments.upload.forms.options import SeedField

MAX_DEALS = 1000
MINUTES = 3


class RoundForm(forms.Form):
    """A league stops after its minutes or its deals, whichever comes first."""

    format = forms.ChoiceField(required=False, choices=Format, initial=Format.LEAGUE)
    minutes = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_MINUTES,
        initial=MINUTES,
        error_messages=number_errors(
            phrase("A round takes 1 to %(limit)s minutes.", limit=MAX_MINUTES)
        ),
    )
    deals = CountField(
        required=False,
        min_value=1,
        max_value=MAX_DEALS,
        initial=league.DEALS,
        error_messages=number_errors(
            phrase("A league takes 1 to %(limit)s deals.", limit=MAX_DEALS)
        ),
    )
    seed = SeedField(
        widget=forms.TextInput(
            {"inputmode": "numeric", "placeholder": pgettext_lazy("seed", "New")}
        )
    )
    map = choices.MapChoiceField(initial=DEFAULT_MAP)
    house_bots = forms.BooleanField(required=False, initial=True)

    def __init__(self, visitor: str, data: QueryDict | None, initial: dict[str, Any]) -> None:
        # A menu with no value would show its first entry, which is not the default.
        defaults = {name: self.base_fields[name].initial for name in ("format", "map")}
        menus = {name: initial.get(name) or default for name, default in defaults.items()}
        super().__init__(data, initial=initial | menus)
        cast(choices.MapChoiceField, self.fields["map"]).offer(visitor, self["map"].value())

    def clean(self) -> dict[str, Any]:
        """The next round's form gets the choice, and this round the map itself."""
        game_map = self.cleaned_data.get("map") or choices.find(DEFAULT_MAP)
        if not (self.cleaned_data.get("minutes") or self.cleaned_data.get("deals")):
            self.cleaned_data |= {"minutes": MINUTES, "deals": league.DEALS}
        return self.cleaned_data | {"game_map": game_map, "map": self["map"].value()}

    @property
    def options(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.fields}
