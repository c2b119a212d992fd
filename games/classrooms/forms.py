from collections.abc import Callable

from django import forms

from games.bulls_and_cows.forms import SecretField, SecretInput
from games.classrooms.lessons.lesson import NameTaken
from games.classrooms.models import Room
from games.common.forms import NameField
from games.common.refusal import Refusal


class RoomForm(forms.Form):
    game = forms.ChoiceField(
        choices=Room.Game.choices,
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], f"Choose a game: {' or '.join(Room.Game.values)}."
        ),
    )
    form_key = forms.UUIDField(required=False, widget=forms.HiddenInput)


class RoundForm(forms.Form):
    secret = SecretField(required=False, widget=SecretInput(placeholder="random"))


class NicknameForm(forms.Form):
    name = NameField(label="Your nickname")

    def attempt(self, action: Callable[[str], None]) -> bool:
        """Runs the action on a valid name. A refusal becomes the name's error."""
        if self.is_valid():
            try:
                action(self.cleaned_data["name"])
            except Refusal as refusal:
                code = "taken" if isinstance(refusal, NameTaken) else "refused"
                self.add_error("name", forms.ValidationError(str(refusal), code))
        return self.is_valid()

    @property
    def is_taken(self) -> bool:
        return self.has_error("name", "taken")
