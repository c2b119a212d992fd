"""Finds a student by any ID or by name, as a school's systems write them. It needs no Django."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Protocol, TypeVar

# Unicode does not split these into a letter and an accent.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A number, or Moodle's "Participant 4411" in any language.
_NUMBER = re.compile(r"(?:\D{4,}?\s*)?0*([0-9]+)")


class Person(Protocol):
    # Text, and texts by heading. To a type checker, a model's fields are neither.
    @property
    def name(self) -> Any: ...
    @property
    def ids(self) -> Any: ...


P = TypeVar("P", bound=Person)
Spelling = Callable[[str], set[str]]


class Directory(Generic[P]):
    """Each look-up gives all who fit equally well, so more than one is a doubt."""

    def __init__(self, people: Iterable[P]) -> None:
        self._people = list(people)
        self._ids = self._index(_exact, lambda person: person.ids.values())
        self._short_ids = self._index(_short_id, lambda person: person.ids.values())
        self._names = [
            (spelling, self._index(spelling, lambda person: [person.name]))
            for spelling in (_exact, _in_any_order, _letters_only)
        ]

    def by_id(self, text: str) -> list[P]:
        """Also finds "007" by "7", "Participant 4411" by "4411", and "ann@x.edu" by "ann"."""
        # Only one side is shortened, or "ann@x.edu" would find "ann@y.edu".
        return (
            self._look_up(self._ids, _exact(text))
            or self._look_up(self._short_ids, _exact(text))
            or self._look_up(self._ids, _short_id(text))
        )

    def by_name(self, text: str) -> list[P]:
        """Also finds "Zoë O'Neil" by "O'Neil, Zoe", "zoe_oneil" and "oneilzoe"."""
        found = (self._look_up(index, spelling(text)) for spelling, index in self._names)
        return next(filter(None, found), [])

    def find(self, ids: Iterable[str], name: str = "") -> list[P]:
        """Those with the most of these IDs, or else with the name, which also settles a tie."""
        hits = [person for text in ids for person in self.by_id(text)]
        named = self.by_name(name)
        most = max(map(hits.count, hits), default=0)
        best = [each for n, each in enumerate(hits) if hits[: n + 1].count(each) == most]
        return [person for person in best if person in named] or best or named

    def _index(
        self, spelling: Spelling, texts: Callable[[P], Iterable[str]]
    ) -> dict[str, set[int]]:
        index = defaultdict(set)
        for number, person in enumerate(self._people):
            for text in texts(person):
                for key in spelling(text) - {""}:
                    index[key].add(number)
        return index

    def _look_up(self, index: Mapping[str, set[int]], keys: set[str]) -> list[P]:
        numbers = {number for key in keys for number in index.get(key, ())}
        return [self._people[number] for number in sorted(numbers)]


def is_same_id(one: str, other: str) -> bool:
    return bool(_exact(one) & (_exact(other) | _short_id(other)) or _short_id(one) & _exact(other))


def plain_words(name: str) -> list[str]:
    """In lower case, and without accents."""
    letters = unicodedata.normalize("NFKD", _lower(name).translate(_PLAIN))
    return _words(re.sub("[\u0300-\u036f]", "", letters))


def _lower(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _exact(text: str) -> set[str]:
    return {_lower(text)}


def _short_id(text: str) -> set[str]:
    number = _NUMBER.fullmatch(text := _lower(text))
    return {number[1] if number else text.partition("@")[0]}


def _in_any_order(name: str) -> set[str]:
    return {" ".join(sorted(_words(_lower(name))))}


def _letters_only(name: str) -> set[str]:
    """With no accents or spaces, and starting at any word, since the last name may come first."""
    keys: set[str] = set()
    for text in {_lower(name), _lower(name).translate(_GERMAN)}:
        words = plain_words(text)
        keys.update("".join(words[n:] + words[:n]) for n in range(len(words)))
    return keys


def _words(name: str) -> list[str]:
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in re.sub("['’ʼ`]", "", name))
    return "".join(kept).split()
