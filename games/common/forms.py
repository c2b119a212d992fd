import re
import unicodedata
from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ObjectDoesNotExist
from django.forms.renderers import TemplatesSetting
from django.http import Http404
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from games.common.models import Receipt, StaleVersion, Versioned
from games.common.names import COMPUTER, FIRST, SECOND, fold, is_drawn, shown_name
from games.common.phrases import joined, phrase, translated
from games.common.refusal import Refusal

NAME_LENGTH = 24
FULL_NAME_LENGTH = 150  # As a school has it.


def number_up_to(text: str, highest: int) -> int | None:
    """The whole number in the text, or None unless it is one from 0 to `highest`."""
    try:
        return number if 0 <= (number := int(text)) <= highest else None
    except ValueError:
        return None


def number_errors(message: str) -> dict[str, Any]:
    """One phrase for whatever is wrong with a number. Django's `%` would leave it in English."""
    return dict.fromkeys(["invalid", "min_value", "max_value"], lazy(translated, str)(message))


class Renderer(TemplatesSetting):
    form_template_name = "common/form.html"
    field_template_name = "common/field.html"


class CountField(forms.IntegerField):
    """A whole number, with or without separators. Django alone would read 1.000 as 1."""

    def to_python(self, value: Any) -> int | None:
        if re.fullmatch(r"[1-9]\d{0,2}([,.'\s]\d{3})+", str(value).strip()):
            value = re.sub(r"\D", "", str(value))
        return super().to_python(value)


class NameField(forms.CharField):
    """A player's name: one line, with something to see in it."""

    default_error_messages = {"required": gettext_lazy("Enter a name: it cannot be blank.")}

    def __init__(self, max_length: int = NAME_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        words = (super().to_python(value) or "").split()
        # Joiners are not printable, but emoji and some scripts need them.
        name = "".join(c for c in " ".join(words) if c.isprintable() or c in "\u200c\u200d")
        name = name.strip(" \u200c\u200d") if any(map(_is_visible, name)) else ""
        # A name that the form suggested goes back into English, as it is stored.
        return {translated(shown_name(each)): each for each in (FIRST, SECOND)}.get(name, name)

    def validate(self, value: Any) -> None:
        super().validate(value)
        computer = shown_name(COMPUTER)
        if fold(value) in {fold(computer), fold(translated(computer))}:
            raise forms.ValidationError(
                phrase(
                    "Only the computer is called “%(name)s”. Choose another name.", name=computer
                )
            )


def _is_visible(character: str) -> bool:
    """An accent with no letter under it does not count."""
    return is_drawn(character) and not unicodedata.category(character).startswith("M")


class RefusableForm(forms.Form):
    """For a page that has one place for whatever is wrong."""

    @property
    def refusal(self) -> str:
        return joined(" ", (message for errors in self.errors.values() for message in errors))


class TurnForm(RefusableForm):
    """A player's action, with the version of the game that the page showed."""

    version = forms.IntegerField(required=False, widget=forms.HiddenInput)
    edit_id = forms.UUIDField(required=False, widget=forms.HiddenInput)
    is_stale = False

    @property
    def arguments(self) -> list[Any]:
        """The values of the fields that a subclass adds, in their order."""
        return [self.cleaned_data[name] for name in self.fields if name not in TurnForm.base_fields]

    def attempt(self, game: Versioned, action: Callable[[], object]) -> bool:
        """Runs the action if the form is valid, and only once for one `edit_id`.

        A refusal becomes the form's error. Raises Http404 if the game has been deleted meanwhile.
        """
        if not self.is_valid():
            return False
        version, edit_id = self.cleaned_data["version"], self.cleaned_data["edit_id"]
        try:
            if version not in {None, game.version} or Receipt.exists(edit_id):
                raise StaleVersion
            game.edit_id = edit_id
            action()
        except Refusal as refusal:
            # Asked anew, since the first try may have been saved while this one ran.
            if not Receipt.exists(edit_id):
                self.add_error(None, str(refusal))
                self.is_stale = isinstance(refusal, StaleVersion)
            try:
                game.refresh_from_db()
            except ObjectDoesNotExist:
                raise Http404 from None
        finally:
            game.edit_id = None
        return not self.errors


class JoinForm(TurnForm):
    """A friend takes a free seat."""

    name = NameField(label=gettext_lazy("Your name"))
