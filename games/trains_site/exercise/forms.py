from collections.abc import Callable
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.common.forms import number_errors, number_up_to
from games.common.phrases import phrase
from games.sandbox import Source
from games.trains.dealer import new_seed
from games.trains.map import Map
from games.trains.storage import stored_inputs
from games.trains_site.exercise.names import version_key
from games.trains_site.exercise.trials import HOUSE, HOUSE_BOTS
from games.trains_site.maps import choices
from games.trains_site.maps.advice import advise, too_small_for
from games.workshop.models import Bot, Run

MAX_SEED = 10**9
DEFAULT_MAP = "north-america"  # It suits the usual table of four, and a knock-out's of eight.
LATEST_ROUNDS_MAP = "latest"

_ALL, _LAST_SAVED = "all", "saved"
_NO_DEAL = phrase(
    "A deal is a whole number from 0 to %(highest)s. Leave it empty for a new one.",
    highest=MAX_SEED,
)
_GONE = phrase("That version is no longer kept. Choose other opponents.")

# An app that hosts bots adds a function here, for the map of a bot's latest round.
latest_maps: list[Callable[[Bot], Map | None]] = []


class MapField(choices.MapChoiceField):
    """In a contest it also offers the latest round's map, which is then the default."""

    with_table_sizes = False  # There is no room for them beside the editor.

    def __init__(self, bot: Bot) -> None:
        self._latest = next(filter(None, (find(bot) for find in latest_maps)), None)
        super().__init__(initial=LATEST_ROUNDS_MAP if self._latest else DEFAULT_MAP)

    def offer(self, visitor: str, chosen: str | None) -> None:
        super().offer(visitor, chosen)
        if self._latest:
            latest = (LATEST_ROUNDS_MAP, phrase("The latest round’s map"))
            self.widget.choices = [latest, *self.widget.choices]

    def to_python(self, value: str | None) -> Map | None:
        if value and value != LATEST_ROUNDS_MAP:
            return super().to_python(value)
        return self._latest or choices.find(DEFAULT_MAP)


def _seed_field() -> forms.IntegerField:
    return forms.IntegerField(
        label=pgettext_lazy("of cards and destinations", "Deal"),
        required=False,
        min_value=0,
        max_value=MAX_SEED,
        error_messages=number_errors(_NO_DEAL),
        widget=forms.TextInput(
            {"inputmode": "numeric", "placeholder": pgettext_lazy("a deal", "New")}
        ),
    )


class TryForm(forms.Form):
    opponents = forms.CharField(
        label=gettext_lazy("Opponents"), required=False, widget=forms.Select
    )
    deal = _seed_field()
    seed = _seed_field()  # "Try the same deal again" sends it.
    measured = _seed_field()  # A game of the last Measure, to be played with the editor's text.

    def __init__(self, bot: Bot, visitor: str, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self._bot = bot
        self.fields["map"] = map_field = MapField(bot)
        map_field.offer(visitor, None)
        versions = [(each.number, str(each)) for each in bot.versions.only("bot", "number")]
        self.fields["opponents"].widget.choices = [
            ("", phrase("House bots")),
            (_ALL, phrase("All four house bots")),
            (phrase("One against one"), [(name, name) for name in HOUSE_BOTS]),
            (phrase("Your own bot"), [(_LAST_SAVED, phrase("The last saved version")), *versions]),
        ]

    def clean_opponents(self) -> dict[str, Source | None]:
        """A version's text is copied, since it may be dropped meanwhile."""
        chosen = self.cleaned_data["opponents"]
        house = {"": HOUSE, _ALL: HOUSE_BOTS} | {name: (name,) for name in HOUSE_BOTS}
        if chosen in house:
            return dict.fromkeys(house[chosen])
        if chosen == _LAST_SAVED:
            version = self._bot.last_saved
            missing = phrase("Save a version first, to play against it.")
        else:
            number = number_up_to(chosen, MAX_SEED) or 0
            version, missing = self._bot.versions.filter(number=number).first(), _GONE
        if not version:
            raise forms.ValidationError(missing)
        return {version_key(version.number): version.program}

    def clean(self) -> dict[str, Any]:
        if (seed := self.cleaned_data.get("measured")) is not None:
            self.errors.clear()  # Try's own options are out of sight, and play no part.
            return self._as_measured(seed)
        if self.errors:
            return {}
        game_map, opponents = self.cleaned_data["map"], self.cleaned_data["opponents"]
        if not self.data.get("opponents"):
            seats = max(advise(game_map).players, default=2)
            opponents = dict.fromkeys(HOUSE[: seats - 1])
        if problem := too_small_for(len(opponents) + 1, game_map):
            raise forms.ValidationError(problem)
        seeds = self.cleaned_data["seed"], self.cleaned_data["deal"], new_seed()
        return {
            "map": stored_inputs.to_bytes(game_map),
            "seed": next(seed for seed in seeds if seed is not None),
            "opponents": opponents,
        }

    def _as_measured(self, seed: int) -> dict[str, Any]:
        if not (run := self._bot.runs.filter(kind=Run.Kind.MEASURE).first()):
            raise forms.ValidationError(phrase("That game is no longer kept. Measure again."))
        return {"map": run.options["map"], "seed": seed, "opponents": dict.fromkeys(HOUSE)}
