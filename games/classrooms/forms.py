from collections.abc import Callable

from django import forms

from games.classrooms import activities
from games.classrooms.membership import NameTaken
from games.common.forms import NameField
from games.common.refusal import Refusal


class RoomForm(forms.Form):
    game = forms.CharField(required=False)
    form_key = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def clean_game(self) -> str:
        slug: str = self.cleaned_data["game"]
        if slug not in activities.by_slug():
            raise forms.ValidationError(f"Choose a game: {' or '.join(activities.by_slug())}.")
        return slug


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
