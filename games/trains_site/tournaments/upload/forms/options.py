"""A tournament's format, title, rule set and seed."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from games.common.forms import CountField, number_errors
from games.common.phrases import phrase, translated
from games.trains import league
from games.trains.dealer import new_seed
from games.trains.input import TournamentInput
from games.trains.input.limits import SEEDS
from games.trains_site.tournaments.league.running import queue_league
from games.trains_site.tournaments.models import RULE_SETS, TITLE_LENGTH, Format, Tournament

DEALS_HELP = phrase(
    "Four times the deals halve the uncertainty. Players times deals may be up to %(most)s.",
    most=league.MAX_GAMES,
)


class SeedField(CountField):
    def __init__(self, **options: Any) -> None:
        errors = number_errors(phrase("A seed is a whole number of up to 18 digits."))
        super().__init__(
            required=False,
            min_value=SEEDS[0],
            max_value=SEEDS[-1],
            error_messages=errors,
            **options,
        )


class OptionsForm(forms.Form):
    format = forms.ChoiceField(
        label=gettext_lazy("Format"),
        required=False,
        choices=Format,
        widget=forms.RadioSelect,
        help_text=gettext_lazy(
            "A knock-out is quick, and much of it is luck. A league plays many deals, and "
            "says who is really better."
        ),
    )
    deals = CountField(
        label=gettext_lazy("Deals"),
        required=False,
        min_value=1,
        widget=forms.TextInput({"inputmode": "numeric", "placeholder": league.DEALS}),
        help_text=lazy(translated, str)(DEALS_HELP),
    )
    title = forms.CharField(
        label=gettext_lazy("Title"),
        required=False,
        max_length=TITLE_LENGTH,
        help_text=gettext_lazy("Leave it empty to name the run after its number of players."),
    )
    rules = forms.ChoiceField(
        label=gettext_lazy("Rule set"),
        required=False,
        choices=RULE_SETS,
        help_text=gettext_lazy(
            "Trains comes from a university course. Course reference copies the quirks of "
            "that course’s own program."
        ),
    )
    shuffled = forms.BooleanField(
        label=gettext_lazy("Shuffled"),
        required=False,
        help_text=gettext_lazy("Each game gets its own shuffle, and the cards may be left out."),
    )
    seed = SeedField(
        label=gettext_lazy("Seed"),
        widget=forms.TextInput({"inputmode": "numeric"}),
        help_text=gettext_lazy(
            "For a league, or a shuffled knock-out. The same seed gives the same result. Leave it "
            "empty for a new one."
        ),
    )
    faulty = forms.BooleanField(
        label=gettext_lazy("Offer the faulty test players"),
        required=False,
        help_text=gettext_lazy(
            "Adds them to each player’s menu of strategies. Each leaves one call unanswered, to "
            "test the referee."
        ),
    )

    def __init__(self, data: QueryDict) -> None:
        data = data.copy()
        data["format"] = data.get("format") or Format.KNOCK_OUT  # So that one of the two is ticked.
        super().__init__(data)

    @property
    def is_league(self) -> bool:
        return bool(self["format"].value() == Format.LEAGUE)

    @property
    def is_shuffled(self) -> bool:
        return self.is_league or bool(self["shuffled"].value())

    @property
    def uses_advanced(self) -> bool:
        """A choice that changes the run must not be out of sight."""
        rules, seed, faulty = (self[name].value() for name in ("rules", "seed", "faulty"))
        return bool(seed or faulty) or rules not in (None, "", "written")

    def save(self, inputs: TournamentInput, *, key: str, draft: str) -> Tournament:
        """Raises BadInput."""
        chosen = self.cleaned_data
        seed = new_seed() if chosen["seed"] is None else chosen["seed"]
        automatic = Format(chosen["format"]).automatic_title(len(inputs.players))
        options = {
            "key": key,
            "draft": draft,
            "title": chosen["title"] or automatic,
            "rules": chosen["rules"] or "written",
        }
        if self.is_league:
            return queue_league(inputs, chosen["deals"] or league.DEALS, seed, **options)
        return Tournament.objects.enter(inputs, seed=seed if self.is_shuffled else None, **options)
