"""The small pieces that every shape is made of: numbers, colours, names, lists and objects.

A reading never stops at a fault. It reports the fault, returns None for that piece, and goes on.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import Literal, TypeVar
from unicodedata import normalize

from games.common.names import fold
from games.common.phrases import Phrase, all_of, one_of, phrase
from games.common.text import nearest, printable, safe_text
from games.trains.input.limits import MAX_DIGITS, MAX_NAME_LENGTH
from games.trains.input.parsing import ObjectWithRepeats
from games.trains.input.problems import MAX_LISTED, Place, Problem, Report, unexpected, with_hint
from games.trains.input.quoting import quote
from games.trains.map import COLOURS, Colour

Word = TypeVar("Word", bound=str)

_MAX_SUGGESTIONS = 25  # Each compares a word with up to 500 cities.
_NUMBER_IN_QUOTES = r"\s*([+-]?[0-9]{1,30})(?:\.00?)?\s*"

_TOO_MANY = {
    "cards": phrase("found %(found)s cards; the limit is %(limit)s cards"),
    "cities": phrase("found %(found)s cities; the limit is %(limit)s cities"),
    "players": phrase("found %(found)s players; the limit is %(limit)s players"),
}
_UNKNOWN = {
    # Translators: options are the words that a file may have, which stay in English.
    "colour": phrase("found the unknown colour %(found)s; expected %(options)s"),
    "strategy": phrase("found the unknown strategy %(found)s; expected %(options)s"),
}
_NO_NAME = {
    "city": phrase("a city's name in double quotes"),
    "player": phrase("a player's name in double quotes"),
}
_EMPTY_NAME = {
    "city": phrase("found an empty name; every city needs one"),
    "player": phrase("found an empty name; every player needs one"),
}
_LONG_NAME = phrase(
    "found a name of %(length)s characters, %(name)s; the limit is %(limit)s characters a name"
)
_LOOKALIKE = phrase(
    "found the name %(name)s, which looks like %(first)s at %(at)s; they count as two"
)


class Standard(Enum):
    """How much is asked of an input."""

    FORGIVING = auto()  # People's files: whatever has one clear meaning.
    REMOTE = auto()  # Programs' messages: the exact format, but a pair's cities in either order.
    STRICT = auto()  # Course tests: the exact format, within the course's limits.

    @staticmethod
    def for_files(*, strict: bool) -> "Standard":
        return Standard.STRICT if strict else Standard.FORGIVING


def folded(word: str) -> str:
    """The word without its letter case, spacing and punctuation, and in ordinary-width letters."""
    return _folded(word[:200])


@lru_cache(maxsize=256)  # A file of 50,000 players spells a few strategies over and over.
def _folded(word: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKC", word).casefold()))


class Reader:
    """Reads values of one source to one standard, and tells the report what it finds."""

    def __init__(self, report: Report, source: str, standard: Standard) -> None:
        self.report = report
        self.source = source
        self.standard = standard

    def refuse(self, place: Place, message: str) -> None:
        self.report.add_problem(Problem(self.source, place, message))

    def expected(self, place: str, what: str, found: object) -> None:
        self.refuse(place, unexpected(found, what))

    def forgive(self, place: str, found: str, exact: str) -> None:
        """Another spelling of the same thing. Only commands read exactly, so this is English."""
        if self.standard is not Standard.FORGIVING:
            self.refuse(place, f"found {found}; the exact format has {exact}")

    def notice(self, place: str, sentence: Phrase, **values: object) -> None:
        """A departure from the course's rules with which a game can still be played."""
        if self.standard is Standard.FORGIVING:
            self.remark(place, sentence, **values)
        else:
            self.refuse(place, sentence.fill(**values))

    def remark(self, place: str, sentence: Phrase, **values: object) -> None:
        """A notice that no standard refuses. Only the first of its kind is put into words."""
        self.report.add_notice(
            sentence, lambda: Problem(self.source, place, sentence.fill(**values))
        )

    def notice_lookalikes(self, places: Mapping[str, str]) -> None:
        """Given the place of each name. The course allows these."""
        firsts: dict[str, str] = {}
        for name, place in places.items():
            if (first := firsts.setdefault(fold(name), name)) != name:
                names = {"name": quote(name), "first": quote(first)}
                self.remark(place, _LOOKALIKE, at=places[first], **names)

    def within_limit(
        self, place: Literal["cards", "cities", "players"], count: int, limit: int
    ) -> bool:
        if count > limit:
            self.refuse(place, _TOO_MANY[place].fill(found=count, limit=limit))
        return count <= limit

    def check_course_limit(self, place: str, count: int, limit: int, things: str) -> None:
        if self.standard is Standard.STRICT and count > limit:
            self.refuse(place, f"found {count:,} {things}; a course test's limit is {limit}")

    def suggestion(self, word: str, choices: Iterable[str]) -> str:
        """A question to end a message with, if the word looks like a slip for one of these."""
        affordable = self.report.problem_count < _MAX_SUGGESTIONS
        match = nearest(word, choices) if affordable else None
        return "" if match is None else phrase("Did you mean %(word)s?", word=quote(match))

    def whole_number(self, value: object, place: str, what: str) -> int | None:
        """A whole number that is not negative; `what` describes it for the message."""
        number = _as_integer(value)
        if number is None or number < 0:
            self.expected(place, what, value)
            return None
        if number >= 10**MAX_DIGITS:
            too_long = phrase("found %(found)s; the limit is %(limit)s digits")
            self.refuse(place, too_long.fill(found=quote(value), limit=MAX_DIGITS))
            return None
        if not isinstance(value, int):
            self.forgive(place, quote(value), str(number))
        return number

    def colour(self, value: object, place: str) -> Colour | None:
        return self.choice(value, place, "colour", COLOURS)

    def choice(self, value: object, place: str, kind: str, choices: Sequence[Word]) -> Word | None:
        """The one of the choices that the value spells, in whatever case and spacing."""
        if isinstance(value, str):
            if value in choices:
                return choices[choices.index(value)]
            spelling = folded(value)
            for choice in choices:
                if folded(choice) == spelling:
                    self.forgive(place, quote(value), quote(choice))
                    return choice
        message = _UNKNOWN[kind].fill(found=quote(value), options=_options(tuple(choices)))
        hint = self.suggestion(value, choices) if isinstance(value, str) else ""
        self.refuse(place, with_hint(message, hint))
        return None

    def name(self, value: object, place: str, owner: str) -> str | None:
        """A name that can be stored and shown, whether or not the course would allow it."""
        if not isinstance(value, str):
            self.expected(place, _NO_NAME[owner], value)
        elif not value:
            self.refuse(place, _EMPTY_NAME[owner])
        elif len(value) > MAX_NAME_LENGTH:
            sizes = {"length": len(value), "limit": MAX_NAME_LENGTH}
            self.refuse(place, _LONG_NAME.fill(name=quote(value), **sizes))
        elif safe_text(value) != value:
            broken = phrase("found a control or broken character in %(name)s. Remove it")
            self.refuse(place, broken.fill(name=quote(value)))
        else:
            return value
        return None

    def row(self, value: object, place: str, length: int, what: str) -> list[object] | None:
        """A list of a fixed length, such as [x, y]."""
        if isinstance(value, list) and len(value) == length:
            return value
        self.expected(place, what, value)
        return None

    def items(self, value: object, place: str, what: str) -> Iterator[tuple[str, object]]:
        """The place and value of each item of a list."""
        if not isinstance(value, list):
            self.expected(place, what, value)
            return
        for index, item in enumerate(value):
            if self.report.is_hopeless:
                return
            yield f"{place}[{index}]", item

    def members(self, value: object, place: str, what: str) -> Iterator[tuple[str, str, object]]:
        """The place, key and value of each member of an object whose keys are data."""
        if not isinstance(value, dict):
            self.expected(place, what, value)
            return
        repeats = _repeats_in(value)
        for key, member in value.items():
            if self.report.is_hopeless:
                return
            member_place = f"{place}.{printable(key)}"
            if key in repeats:
                self._check_repeat(member_place, key, repeats[key], member)
            yield member_place, key, member

    def fields(
        self, value: object, place: str, keys: Collection[str], prefix: str = ""
    ) -> dict[str, object]:
        """The required keys that the object has, with values. `prefix` starts their places."""
        if not isinstance(value, dict):
            what = phrase("an object with %(keys)s", keys=all_of(map(quote, keys)))
            self.expected(place, what, value)
            return {}
        unknown = [*islice((key for key in value if key not in keys), MAX_LISTED)]
        for key in unknown:
            self.forgive(place, f"the unknown key {quote(key)}", "no such key")
        repeats = _repeats_in(value)
        for key in keys:
            if key in repeats:
                self._check_repeat(prefix + key, key, repeats[key], value[key])
            elif key not in value:
                slip = nearest(key, unknown)
                hint = "" if slip is None else phrase("Is %(key)s meant to be it?", key=quote(slip))
                missing = phrase("the key %(key)s is missing", key=quote(key))
                self.refuse(place, with_hint(missing, hint))
        return {key: value[key] for key in keys if key in value}

    def _check_repeat(self, place: str, key: str, earlier: list[object], last: object) -> None:
        if different := [value for value in earlier if value != last]:
            message = phrase(
                "found the key %(key)s repeated with different values, %(one)s and %(other)s; "
                "expected it once",
                key=quote(key),
                one=quote(different[0]),
                other=quote(last),
            )
            self.refuse(place, message)
        else:
            self.forgive(place, f"the key {quote(key)} repeated", "each key once")


@lru_cache(maxsize=4)
def _options(choices: tuple[str, ...]) -> Phrase:
    return one_of(map(printable, choices))


def _repeats_in(members: dict[str, object]) -> dict[str, list[object]]:
    return members.overridden() if isinstance(members, ObjectWithRepeats) else {}


def _as_integer(value: object) -> int | None:
    match value:
        case bool():  # Python takes true for 1; nobody who writes it means that.
            return None
        case int():
            return value
        case float() if value.is_integer():
            return int(value)
        case str() if match := re.fullmatch(_NUMBER_IN_QUOTES, value):
            return int(match[1])
        case _:
            return None
