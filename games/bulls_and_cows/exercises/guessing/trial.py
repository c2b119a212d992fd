"""Try: one game, with a secret of the student's choice or a random one."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.bulls_and_cows import rules
from games.bulls_and_cows.exercises.guessing.playing import play
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.workshop.functions import in_child
from games.workshop.trial import Options, Outcome, Trial


class TryForm(forms.Form):
    secret = forms.CharField(
        label=gettext_lazy("Secret"),
        required=False,
        widget=forms.TextInput(
            {"inputmode": "numeric", "autocomplete": "off", "placeholder": gettext_lazy("Random")}
        ),
    )

    def clean_secret(self) -> str:
        if not (typed := self.cleaned_data["secret"]):
            return rules.random_secret(SystemRandom())
        try:
            return rules.read_code(typed)
        except rules.InvalidCode as error:
            raise forms.ValidationError(str(error)) from error


class Try(Trial):
    template = "bulls_and_cows/exercises/guessing_try.html"

    def form(self, bot: Any, visitor: str, data: QueryDict | None) -> forms.Form:
        return TryForm(data, label_suffix="")

    def step(
        self, source: Source, options: Options, so_far: Outcome | None, heartbeat: Heartbeat
    ) -> Outcome:
        return in_child(play, source, options["secret"], heartbeat=heartbeat)

    def context(self, options: Options, outcome: Outcome) -> Mapping[str, Any]:
        return {"game": outcome.facts}
