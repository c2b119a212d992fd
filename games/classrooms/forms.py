from collections.abc import Callable, Collection

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.classrooms import activities, membership
from games.classrooms.contest import offered_contests
from games.classrooms.models import Room
from games.classrooms.nicknames import NameTaken
from games.common.forms import FULL_NAME_LENGTH, NameField, number_errors
from games.common.phrases import one_of, phrase, phrase_in
from games.common.refusal import Refusal

MAX_MINUTES = 60
TIMERS = [
    ("", phrase_in("timer", "None")),
    *((str(n), phrase("%(minutes)s min", minutes=n)) for n in (1, 2, 3, 5, 10, 15)),
]


def _require_game(slug: str, offered: Collection[str]) -> None:
    if slug not in offered:
        raise forms.ValidationError(phrase("Choose a game: %(games)s.", games=one_of(offered)))


class RoomForm(forms.Form):
    game = forms.CharField(required=False)
    form_key = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def clean_game(self) -> str:
        slug: str = self.cleaned_data["game"]
        _require_game(slug, [*activities.by_slug(), *offered_contests()])
        if (contest := offered_contests().get(slug)) and (reason := contest.why_unavailable()):
            raise forms.ValidationError(reason)
        return slug


class StartForm(forms.Form):
    """What the teacher chooses for a round of any game. The game's own form has the rest."""

    game = forms.CharField(
        required=False, validators=[lambda slug: _require_game(slug, activities.by_slug())]
    )
    minutes = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_MINUTES,
        widget=forms.Select(choices=TIMERS),
        error_messages=number_errors(
            phrase("A timer takes 1 to %(limit)s minutes.", limit=MAX_MINUTES)
        ),
    )


class NicknameForm(forms.Form):
    name = NameField(label=gettext_lazy("Your nickname"))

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


class RenameForm(forms.Form):
    """Only the names that were typed over, so that an old page undoes no newer change."""

    def __init__(self, data: QueryDict, room: Room) -> None:
        super().__init__(data)
        self._room = room
        self._ids = {
            f"name-{pk}": pk
            for pk in room.students.values_list("pk", flat=True)
            if data.get(f"name-{pk}") != data.get(f"was-{pk}")
        }
        self.fields = {field: NameField(FULL_NAME_LENGTH) for field in self._ids}

    def save(self) -> bool:
        """Saves the good ones. Returns whether all were."""
        self.full_clean()
        if names := {self._ids[field]: name for field, name in self.cleaned_data.items()}:
            for pk, refusal in membership.rename(self._room, names).items():
                self.add_error(f"name-{pk}", str(refusal))
        return not self.errors
