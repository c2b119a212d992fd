"""Text that is English, and that a page can still show in its reader's language. No Django.

A `Phrase` is a `str`, so it is English when it is printed, stored, cached or sent as JSON. It also
remembers its message and values, which `translated` and a template's `{{ }}` look up anew.
"""

from collections.abc import Iterable
from typing import Any, Protocol

_NUMBER = "number"  # The context of a phrase that is only a number.


class Reader(Protocol):
    """The language of whoever is reading now."""

    def look_up(self, text: "Phrase") -> str: ...
    def number(self, english: str) -> str: ...
    def escape(self, text: str) -> str: ...


class Phrase(str):
    """Made by `phrase`, `plural` and `phrase_in`. Slicing or adding gives plain English."""

    reader: Reader | None = None  # The site sets it as it starts.

    context: str
    message: str
    message_for_many: str
    values: dict[str, int | str]

    def fill(self, /, **values: object) -> "Phrase":
        """For a phrase in a table, which gets its values later. Spare values do no harm."""
        return _make(self.context, self.message, self.message_for_many, self.values | values)

    @property
    def english(self) -> str:
        """As a plain `str`, for a library that takes no subclass."""
        return super().__str__()

    def __str__(self) -> str:
        return self  # So it outlasts `str(error)`, and Django's forms.

    def __html__(self) -> str:
        """What a template shows."""
        assert Phrase.reader
        return Phrase.reader.escape(translated(self))


def phrase(message: str, /, **values: object) -> Phrase:
    """`phrase("%(name)s passes.", name=name)`. A value may be text, a phrase or a number."""
    return _make("", message, "", values)


def plural(one: str, many: str, /, **values: object) -> Phrase:
    """`plural("%(count)s card", "%(count)s cards", count=3)`"""
    return _make("", one, many, values)


def phrase_in(context: str, message: str, /, **values: object) -> Phrase:
    """For a short message with several meanings: `phrase_in("take cards", "Draw")`."""
    return _make(context, message, "", values)


def number(value: float, spec: str = ",") -> Phrase:
    """`number(5.5, ".2f")` is 5.50, and 5,50 in German."""
    return _make(_NUMBER, format(value, spec), "", {})


def joined(separator: str, parts: Iterable[object]) -> Phrase:
    """As `separator.join(parts)`: for whole sentences, or a place and what is wrong there."""
    values = {str(index): part for index, part in enumerate(parts)}
    return _make("", separator.replace("%", "%%").join(f"%({key})s" for key in values), "", values)


def all_of(items: Iterable[object]) -> Phrase:
    """Such as "red, green and blue"."""
    return _listed(phrase_in("end of a list", "%(others)s and %(last)s"), list(items))


def one_of(items: Iterable[object]) -> Phrase:
    """Such as "red, green or blue"."""
    return _listed(phrase_in("end of a list", "%(others)s or %(last)s"), list(items))


def translated(text: object) -> str:
    """In the language of the request. Call it last, just before the text is shown."""
    text = str(text)
    if not isinstance(text, Phrase):
        return text
    reader = Phrase.reader
    if reader is None:
        return text.english
    if text.context == _NUMBER:
        return reader.number(text.message)
    words = {
        name: reader.number(f"{value:,}") if isinstance(value, int) else translated(value)
        for name, value in text.values.items()
    }
    return reader.look_up(text) % words if words else reader.look_up(text)


def to_data(text: int | str) -> Any:
    """For a JSON field, so that what a worker found can be read in any language."""
    if not isinstance(text, Phrase):
        return text
    values = {name: to_data(value) for name, value in text.values.items()}
    return [text.context, text.message, text.message_for_many, values]


def from_data(data: Any) -> Any:
    """Undoes `to_data`. Plain text stays as it is, and so does a message since reworded."""
    if not isinstance(data, list):
        return data
    context, message, for_many, values = data
    return _make(context, message, for_many, {key: from_data(each) for key, each in values.items()})


def _listed(ending: Phrase, items: list[object]) -> Phrase:
    if len(items) < 2:
        return joined("", items)
    return ending.fill(others=joined(", ", items[:-1]), last=items[-1])


def _make(context: str, message: str, for_many: str, given: dict[str, Any]) -> Phrase:
    values = {name: _as_value(value) for name, value in given.items()}
    english = for_many if for_many and values.get("count") != 1 else message
    words = {name: f"{each:,}" if isinstance(each, int) else each for name, each in values.items()}
    made = Phrase(english % words if words else english)
    made.context, made.message, made.message_for_many = context, message, for_many
    made.values = values
    return made


def _as_value(value: object) -> int | str:
    if type(value) is int:
        return value
    return number(value, ",g") if isinstance(value, float) else str(value)
