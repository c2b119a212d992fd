from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.common.coding import WrongCoding, declared_text
from games.common.forms import RefusableForm
from games.common.ids import ID_LENGTH
from games.common.phrases import joined, phrase
from games.common.text import NotText, decode
from games.workshop.models import Audience

SOURCE_KB = 100
MAX_FILE_BYTES = 4 * SOURCE_KB * 1024  # UTF-32 takes four bytes a letter.
TOO_BIG = phrase("A bot may have up to %(size)s KB of source.", size=SOURCE_KB)
NOT_TEXT = phrase("This is no text. Give a Python file, such as bot.py.")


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
    """A Python file's text, however it was saved. Raises ValidationError."""
    if len(data) > MAX_FILE_BYTES:
        raise forms.ValidationError(TOO_BIG)
    try:
        text = declared_text(data) or decode(data)[0]
    except WrongCoding as error:
        advice = phrase("Save it as UTF-8, with no coding line.")
        raise forms.ValidationError(joined(" ", [error, advice])) from None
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

    def clean_source(self) -> str:
        if "source" not in self.data:
            raise forms.ValidationError(phrase("Send the bot’s text as the field “source”."))
        return str(self.cleaned_data["source"])


class SettingForm(forms.Form):
    audience = forms.ChoiceField(
        choices=Audience, widget=forms.RadioSelect, label=gettext_lazy("Who may run code?")
    )
