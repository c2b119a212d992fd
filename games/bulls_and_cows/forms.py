from django import forms

from games.bulls_and_cows.models import Game, Puzzle, random_secret
from games.bulls_and_cows.rules import InvalidCode, read_code
from games.common.forms import TurnForm


class StartForm(forms.Form):
    secret = forms.CharField(
        label="The Codemaker’s secret",
        help_text="Four different digits. They stay hidden as you type.",
        required=False,
        widget=forms.PasswordInput(
            {"inputmode": "numeric", "autocomplete": "off", "required": True}, render_value=True
        ),
    )

    def clean_secret(self) -> str:
        typed = self.cleaned_data["secret"]
        try:
            return read_code(typed) if typed else random_secret()
        except InvalidCode as error:
            raise forms.ValidationError(str(error)) from None

    def save(self, visitor: str) -> Game:
        puzzle = Puzzle.objects.create(secret=self.cleaned_data["secret"])
        return Game.objects.create(puzzle=puzzle, visitor=visitor)


class GuessForm(TurnForm):
    # The rules judge it, so that an empty guess is "too short" like any other.
    guess = forms.CharField(required=False)
