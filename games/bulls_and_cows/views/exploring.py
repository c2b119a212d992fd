"""Any guess in any position, and how it splits the secrets."""

from math import log2
from typing import Any, NamedTuple

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.http import require_safe

from games.bulls_and_cows import positions
from games.bulls_and_cows.forms import CodeField
from games.bulls_and_cows.information import rate, secrets_left
from games.bulls_and_cows.rules import Answer, Turn
from games.bulls_and_cows.smart_guy import SmartGuy
from games.common.pages import Request
from games.common.refusal import Refusal


class ExploreForm(forms.Form):
    position = forms.CharField(
        label=gettext_lazy("Guesses so far"),
        required=False,
        # Translators: Keep the letters b and c, which the field reads.
        help_text=gettext_lazy("1234:1b2c means 1 bull and 2 cows. Put commas between guesses."),
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )
    guess = CodeField(
        label=pgettext_lazy("noun", "Guess"),
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "numeric"}),
    )

    def clean_position(self) -> list[Turn]:
        try:
            return positions.read(self.cleaned_data["position"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class Part(NamedTuple):
    """The secrets that would give one answer."""

    answer: Answer
    size: int
    bits: float
    position: list[Turn]


@require_safe
def explore(request: Request) -> HttpResponse:
    form = ExploreForm(request.GET)
    context: dict[str, Any] = {"form": form}
    if "position" not in form.errors:
        context |= position_context(form.cleaned_data["position"], form.cleaned_data.get("guess"))
    return render(request, "bulls_and_cows/explore.html", context)


def position_context(position: list[Turn], guess: str | None) -> dict[str, Any]:
    secrets, suggestion = secrets_left(position), SmartGuy().suggest(position)
    context = {
        "position": position,
        "secrets": secrets,
        "bits_to_go": log2(len(secrets)),
        "suggestion": suggestion,
        "suggestion_rating": rate(suggestion, secrets),
    }
    if not guess:
        return context
    split = secrets.split(guess)
    return context | {
        "guess": guess,
        "rating": rate(guess, secrets),
        "largest_part": max(split.values()),
        "parts": [
            Part(answer, size, log2(len(secrets) / size), [*position, Turn(guess, answer)])
            for answer, size in split.items()
        ],
    }
