"""A tournament's title, rule set and seed."""

import re
import secrets

from django import forms

from games.tournaments.models import RULE_SETS, TITLE_LENGTH, Tournament
from games.trains.input import TournamentInput

LARGEST_SEED = 2**63 - 1


class OptionsForm(forms.Form):
    title = forms.CharField(
        required=False,
        max_length=TITLE_LENGTH,
        help_text="Leave it empty to name the run after its number of players.",
    )
    rules = forms.ChoiceField(
        label="Rule set",
        required=False,
        choices=RULE_SETS,
        help_text="Trains comes from a university course. Course reference copies the quirks of "
        "that course’s own program.",
    )
    shuffled = forms.BooleanField(
        required=False, help_text="Each game gets its own shuffle, and the cards may be left out."
    )
    seed = forms.IntegerField(
        required=False,
        min_value=-LARGEST_SEED,
        max_value=LARGEST_SEED,
        widget=forms.TextInput({"inputmode": "numeric"}),
        help_text="The same seed gives the same result. Leave it empty for a new one.",
    )

    @property
    def is_shuffled(self) -> bool:
        return bool(self["shuffled"].value())

    def save(self, key: str, inputs: TournamentInput) -> Tournament:
        seed = self.cleaned_data["seed"]
        if seed is None:
            seed = secrets.randbelow(1_000_000)  # Short enough to read out.
        return Tournament.objects.enter(
            inputs,
            key=key,
            title=self.cleaned_data["title"] or f"Tournament of {len(inputs.players):,} players",
            rules=self.cleaned_data["rules"] or "written",
            seed=seed if self.is_shuffled else None,
        )


def chosen_title(tournament: Tournament) -> str:
    """Empty if the title is an automatic one, which another run must not inherit."""
    is_automatic = re.fullmatch(r"Tournament of [0-9,]+ players", tournament.title)
    return "" if is_automatic else tournament.title


class RenameForm(forms.Form):
    title = forms.CharField(max_length=TITLE_LENGTH)
