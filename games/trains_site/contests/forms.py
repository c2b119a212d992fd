from typing import Any, cast

from django import forms
from django.http import QueryDict

from games.classrooms.forms import MAX_MINUTES
from games.common.coding import WrongCoding, declared_text
from games.common.forms import CountField, RefusableForm
from games.common.ids import ID_LENGTH
from games.common.text import NotText, decode
from games.trains import league
from games.trains.input.limits import SEEDS
from games.trains.map import Map
from games.trains_site.contests import trials
from games.trains_site.contests.models import DEFAULT_MAP, Bot
from games.trains_site.maps import choices
from games.trains_site.maps.advice import too_small_for
from games.trains_site.tournaments.models import Format, Tournament

SOURCE_KB = 100
MAX_FILE_BYTES = 4 * SOURCE_KB * 1024  # UTF-32 takes four bytes a letter.
TOO_BIG = f"A bot may have up to {SOURCE_KB} KB of source."
NOT_TEXT = "This is no text. Give a Python file, such as bot.py."
MAX_DEALS = 1000
MINUTES = 3
LATEST_ROUNDS_MAP = "latest"


class SourceField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(strip=False, required=False, widget=forms.Textarea)

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        return text.removeprefix("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")

    def validate(self, value: str) -> None:
        if len(value.encode()) > SOURCE_KB * 1024:
            raise forms.ValidationError(TOO_BIG)


def read_source(data: bytes) -> str:
    """A strategy file's text, however it was saved. Raises ValidationError."""
    if len(data) > MAX_FILE_BYTES:
        raise forms.ValidationError(TOO_BIG)
    try:
        text = declared_text(data) or decode(data)[0]
    except WrongCoding as error:
        raise forms.ValidationError(f"{error} Save it as UTF-8, with no coding line.") from None
    except NotText:
        raise forms.ValidationError(NOT_TEXT) from None
    if "\0" in text:
        raise forms.ValidationError(NOT_TEXT)
    return str(SourceField().clean(text))


class EditorForm(RefusableForm):
    """Every button of the editor sends all of it, so that no typing is lost."""

    source = SourceField()
    tab = forms.CharField(required=False, max_length=ID_LENGTH, widget=forms.HiddenInput)
    seen = forms.IntegerField(required=False, widget=forms.HiddenInput)
    map = forms.CharField(required=False, widget=forms.Select)
    seed = forms.IntegerField(required=False, min_value=0, max_value=10**9)
    restore = forms.IntegerField(required=False, min_value=1, max_value=10**9)

    def __init__(self, bot: Bot, data: QueryDict | None = None, **options: Any) -> None:
        super().__init__(data, **options)
        self._bot = bot

    def clean_source(self) -> str:
        if "source" not in self.data:
            raise forms.ValidationError("Send the bot’s text as the field “source”.")
        return str(self.cleaned_data["source"])

    def offer_maps(self) -> "EditorForm":
        latest = self._latest_round() is not None
        menu = choices.menu(self._bot.student.visitor)
        first = [(LATEST_ROUNDS_MAP, "The latest round’s map")] if latest else []
        self.fields["map"].widget.choices = [*first, *menu]
        self.fields["map"].initial = LATEST_ROUNDS_MAP if latest else DEFAULT_MAP
        return self

    def chosen_map(self) -> Map:
        """Raises ValidationError."""
        chosen, latest = self.cleaned_data["map"] or LATEST_ROUNDS_MAP, self._latest_round()
        if chosen != LATEST_ROUNDS_MAP:
            game_map: Map = choices.MapChoiceField().clean(chosen)
        else:
            game_map = latest.map if latest else choices.find(DEFAULT_MAP)
        if problem := too_small_for(len(trials.HOUSE) + 1, game_map):
            raise forms.ValidationError(problem)
        return game_map

    def _latest_round(self) -> Tournament | None:
        return Tournament.objects.filter(room=self._bot.student.room_id).first()


def _any_error(message: str) -> dict[str, str]:
    return dict.fromkeys(["invalid", "min_value", "max_value"], message)


class RoundForm(forms.Form):
    """A league stops after its minutes or its deals, whichever comes first."""

    format = forms.ChoiceField(required=False, choices=Format, initial=Format.LEAGUE)
    minutes = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_MINUTES,
        initial=MINUTES,
        error_messages=_any_error(f"A round takes 1 to {MAX_MINUTES} minutes."),
    )
    deals = CountField(
        required=False,
        min_value=1,
        max_value=MAX_DEALS,
        initial=league.DEALS,
        error_messages=_any_error(f"A league takes 1 to {MAX_DEALS:,} deals."),
    )
    seed = forms.IntegerField(
        required=False,
        min_value=SEEDS[0],
        max_value=SEEDS[-1],
        widget=forms.TextInput({"inputmode": "numeric", "placeholder": "New"}),
        error_messages=_any_error("A seed is a whole number of up to 18 digits."),
    )
    map = choices.MapChoiceField(initial=DEFAULT_MAP)
    house_bots = forms.BooleanField(required=False, initial=True)

    def __init__(self, visitor: str, data: QueryDict | None, initial: dict[str, Any]) -> None:
        # A menu with no value would show its first entry, which is not the default.
        defaults = {name: self.base_fields[name].initial for name in ("format", "map")}
        menus = {name: initial.get(name) or default for name, default in defaults.items()}
        super().__init__(data, initial=initial | menus)
        cast(choices.MapChoiceField, self.fields["map"]).offer(visitor, self["map"].value())

    def clean(self) -> dict[str, Any]:
        """The room remembers the choice for the next round, and this round gets the map itself."""
        game_map = self.cleaned_data.get("map") or choices.find(DEFAULT_MAP)
        if not (self.cleaned_data.get("minutes") or self.cleaned_data.get("deals")):
            self.cleaned_data |= {"minutes": MINUTES, "deals": league.DEALS}
        return self.cleaned_data | {"game_map": game_map, "map": self["map"].value()}
