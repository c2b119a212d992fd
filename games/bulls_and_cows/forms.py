from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.bulls_and_cows.models import TITLE_LENGTH, Game, Puzzle, random_secret
from games.bulls_and_cows.rules import CODE_LENGTH, Answer, InvalidCode, read_code
from games.common.forms import NameField, TurnForm

# With three bulls, the last digit has no wrong place left to be in.
POSSIBLE_ANSWERS = {
    f"{bulls}{cows}": Answer(bulls, cows)
    for bulls in range(CODE_LENGTH + 1)
    for cows in range(CODE_LENGTH + 1 - bulls)
    if (bulls, cows) != (CODE_LENGTH - 1, 1)
}


class SecretInput(forms.TextInput):
    """Masked by its style. A browser would fill a password field with the saved login."""

    def __init__(self, **attributes: object) -> None:
        masked = {"class": "masked", "inputmode": "numeric", "autocomplete": "off"}
        super().__init__(masked | attributes)


class CodeField(forms.CharField):
    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        try:
            return read_code(typed) if typed else ""
        except InvalidCode as error:
            raise forms.ValidationError(str(error)) from None


class SecretField(CodeField):
    widget = SecretInput(required=True)

    def __init__(self, **options: Any) -> None:
        # Not stripped, since masked spaces look like a secret and must not pass for none.
        super().__init__(
            help_text=gettext_lazy("Four different digits. They stay hidden as you type."),
            strip=False,
            **options,
        )


class StartForm(forms.Form):
    secret = SecretField(label=gettext_lazy("A secret for the other player"), required=False)

    def save(self, visitor: str) -> Game:
        typed = self.cleaned_data["secret"]
        puzzle = Puzzle.objects.create(
            secret=typed or random_secret(), is_at_one_screen=bool(typed)
        )
        return puzzle.game_for(visitor)


class AtOneScreenForm(StartForm):
    secret = SecretField(label=gettext_lazy("A secret for the other player"))


class NameForm(forms.Form):
    name = NameField(label=gettext_lazy("Your name"))


class TitleField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            label=gettext_lazy("Name of the challenge (optional)"),
            max_length=TITLE_LENGTH,
            required=False,
        )

    def to_python(self, value: Any) -> str:
        return NameField().to_python(value)


class TitleForm(forms.Form):
    title = TitleField()


class ChallengeForm(NameForm):
    secret = SecretField(label=gettext_lazy("Your secret"))
    title = TitleField()
    allows_help = forms.BooleanField(
        label=gettext_lazy("Friends may ask SmartGuy, the hint bot"), required=False, initial=True
    )

    def save(self, visitor: str) -> Puzzle:
        return Puzzle.objects.create(
            setter=visitor,
            setter_name=self.cleaned_data["name"],
            title=self.cleaned_data["title"],
            secret=self.cleaned_data["secret"],
            allows_help=self.cleaned_data["allows_help"],
        )


class GuessForm(TurnForm):
    # The rules judge it, so that an empty guess is "too short" like any other.
    guess = forms.CharField(required=False)


class RevealForm(TurnForm):
    secret = forms.CharField(required=False)


class AnswerForm(TurnForm):
    answer = forms.TypedChoiceField(
        choices=[(key, answer.words) for key, answer in POSSIBLE_ANSWERS.items()],
        coerce=POSSIBLE_ANSWERS.__getitem__,
        error_messages={
            "required": gettext_lazy("Choose an answer."),
            "invalid_choice": gettext_lazy("No guess can get that answer."),
        },
    )
