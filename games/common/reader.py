"""Shows a `Phrase` in the language that Django has active."""

from django.utils import html, translation
from django.utils.formats import get_format

from games.common.phrases import Phrase


class ActiveLanguage:
    def look_up(self, text: Phrase) -> str:
        if text.message_for_many:
            count = int(text.values["count"])
            return translation.ngettext(text.message, text.message_for_many, count)
        if text.context:
            return translation.pgettext(text.context, text.message)
        return translation.gettext(text.message)

    def number(self, english: str) -> str:
        if english.isdigit():
            return english
        signs = {",": get_format("THOUSAND_SEPARATOR"), ".": get_format("DECIMAL_SEPARATOR")}
        return english.translate(str.maketrans(signs))

    def escape(self, text: str) -> str:
        return html.escape(text)
