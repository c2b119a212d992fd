from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy

from games.common.forms import NameField, TurnForm
from games.common.matches.seats import Seat, require_new_name
from games.common.pages import Request
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.models import Game, computer_seat
from games.tic_tac_toe.rules import Mark
from games.workshop.opponents.models import MINE, Opponent
from games.workshop.opponents.starting import has_own_bot, own_bot

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

OPPONENTS = {
    "computer": phrase("The computer"),
    "friend": phrase("A friend, by link"),
    "here": phrase("Someone here"),
}
LEVELS = {
    Level.EASY: phrase("Easy"),
    Level.MEDIUM: phrase("Medium"),
    Level.PERFECT: phrase("Perfect"),
}


def _one_of(label: "StrOrPromise", choices: Mapping[Any, str], initial: str) -> forms.ChoiceField:
    message = phrase("Choose one of: %(choices)s.", choices=", ".join(choices))
    return forms.ChoiceField(
        label=label,
        choices=choices,
        initial=initial,
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(["required", "invalid_choice"], message),
    )


class StartForm(forms.Form):
    opponent = _one_of(
        gettext_lazy("Play against"), OPPONENTS | {MINE: phrase("Your bot")}, initial="here"
    )
    name = NameField(label=gettext_lazy("Your name"))
    second_name = NameField(label=gettext_lazy("Second player"))
    level = _one_of(gettext_lazy("Level"), LEVELS, initial=Level.MEDIUM)
    mark = _one_of(
        gettext_lazy("Your mark"), {Mark.X: phrase("X, moves first"), Mark.O: "O"}, initial=Mark.X
    )

    # The browser would insist on fields that are hidden for the chosen opponent.
    use_required_attribute = False

    def __init__(self, *args: Any, request: Request, **options: Any) -> None:
        super().__init__(*args, **options)
        self._request = request
        self._bot: Opponent | None = None
        if not has_own_bot(request, Game.exercise_slug):
            self.fields["opponent"].widget.choices = OPPONENTS.items()

    def clean_opponent(self) -> str:
        opponent: str = self.cleaned_data["opponent"]
        if opponent == MINE:
            try:
                self._bot = own_bot(self._request, Game.exercise_slug)
            except Refusal as refusal:
                raise forms.ValidationError(str(refusal)) from None
        return opponent

    def clean(self) -> dict[str, Any]:
        for field, opponent in [("second_name", "here"), ("level", "computer")]:
            if self.cleaned_data.get("opponent") != opponent:
                self.errors.pop(field, None)
                self.cleaned_data.pop(field, None)
        if {"name", "second_name"} <= self.cleaned_data.keys():
            try:
                require_new_name(self.cleaned_data["second_name"], [self.cleaned_data["name"]])
            except Refusal as refusal:
                self.add_error("second_name", str(refusal))
        return self.cleaned_data

    def save(self, visitor: str) -> Game:
        own, other = Seat(self.cleaned_data["name"], visitor), self._other_seat(visitor)
        plays_x = self.cleaned_data["mark"] == Mark.X
        return Game.start([own, other] if plays_x else [other, own], bot=self._bot)

    def _other_seat(self, visitor: str) -> Seat:
        if self._bot:
            return self._bot.seat([self.cleaned_data["name"]])
        match self.cleaned_data["opponent"]:
            case "here":
                return Seat(self.cleaned_data["second_name"], visitor)
            case "computer":
                return computer_seat(Level(self.cleaned_data["level"]))
        return Seat()


class MoveForm(TurnForm):
    cell = forms.IntegerField(
        error_messages=dict.fromkeys(
            ["required", "invalid"], gettext_lazy("Choose a cell from 1 to 9.")
        )
    )
