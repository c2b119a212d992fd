"""Which row of a school's sheet is which student of a room."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic

from games.classrooms.lists.entries import Entry
from games.classrooms.lists.matching import Directory, P, Person, is_same_id, plain_words

MAX_CHOICES = 10
MIN_TELLING_ID = 5  # A shorter one may be the same by chance, in another system's numbering.


@dataclass
class Pair(Generic[P]):
    entry: Entry
    student: P | None = None
    maybe: list[P] = field(default_factory=list)  # If in doubt.


def pair(entries: Sequence[Entry], students: Sequence[P]) -> list[Pair[P]]:
    """By any ID, and the rest by name. No two rows get one student."""
    everyone = Directory(students)
    foreign = _numbered_otherwise(entries, everyone)
    pairs = [_by_id(entry, everyone, foreign) for entry in entries]
    _doubt_rivals(pairs)
    rest = Directory(_unpaired(students, pairs))
    pairs = [_by_name(each, rest, foreign) for each in pairs]
    _doubt_rivals(pairs)
    free = _unpaired(students, pairs)
    nicknames = [(each, plain_words(each.name)) for each in free if not each.ids]
    for each in pairs:
        if not (each.student or each.maybe):
            words = plain_words(each.entry.name)
            each.maybe = [student for student, own in nicknames if _is_short_for(own, words)]
        each.maybe = [student for student in each.maybe if student in free][:MAX_CHOICES]
    return pairs


def _numbered_otherwise(entries: Sequence[Entry], everyone: Directory[P]) -> set[str]:
    """Headings whose IDs differ for all whose names agree. Moodle's do, for each assignment."""
    same, different = Counter[str](), Counter[str]()
    for entry in entries:
        for student in everyone.by_name(entry.name)[:MAX_CHOICES]:
            for heading, is_same in _compare(entry, student, set()).items():
                (same if is_same else different)[heading] += 1
    return {heading for heading, count in different.items() if count > 1 and not same[heading]}


def _by_id(entry: Entry, everyone: Directory[P], foreign: set[str]) -> Pair[P]:
    ids = [text for heading, text in entry.ids.items() if heading not in foreign]
    found = [student for text in ids for student in everyone.by_id(text)]
    found = [student for n, student in enumerate(found) if student not in found[:n]]
    named = everyone.by_name(entry.name)
    # Under one heading, an ID says more than the same number under another.
    agreeing = [each for each in found if any(_compare(entry, each, foreign).values())]
    found = agreeing or [each for each in found if not _compare(entry, each, foreign)]
    found = [each for each in found if each in named] or found
    if len(found) != 1:
        return Pair(entry, maybe=found)
    (student,) = found
    is_telling = bool(agreeing) or any(
        len(text) >= MIN_TELLING_ID and student in everyone.by_id(text) for text in ids
    )
    is_alike = bool(set(plain_words(entry.name)) & set(plain_words(student.name)))
    if student in named or not entry.name or (not named and (is_alike or is_telling)):
        return Pair(entry, student)
    return Pair(entry, maybe=[student, *named])


def _by_name(so_far: Pair[P], rest: Directory[P], foreign: set[str]) -> Pair[P]:
    if so_far.student or so_far.maybe:
        return so_far
    entry, named = so_far.entry, rest.by_name(so_far.entry.name)
    if len(named) == 1 and all(_compare(entry, named[0], foreign).values()):
        return Pair(entry, named[0])
    return Pair(entry, maybe=named)


def _compare(entry: Entry, student: Person, foreign: set[str]) -> dict[str, bool]:
    """For each heading that both have, whether the IDs are the same."""
    headings = (entry.ids.keys() & student.ids.keys()) - foreign
    return {heading: is_same_id(entry.ids[heading], student.ids[heading]) for heading in headings}


def _doubt_rivals(pairs: list[Pair[P]]) -> None:
    counts = Counter(id(each.student) for each in pairs)
    for each in pairs:
        if each.student and counts[id(each.student)] > 1:
            each.maybe = [each.student]
            each.student = None


def _unpaired(students: Sequence[P], pairs: list[Pair[P]]) -> list[P]:
    taken = {id(each.student) for each in pairs}
    return [student for student in students if id(student) not in taken]


def _is_short_for(nickname: list[str], name: list[str]) -> bool:
    """Such as "Ann" or "Ann L." for "Lee, Ann"."""
    starts = {*name, *(word[0] for word in name)}
    return not set(name).isdisjoint(nickname) and starts.issuperset(nickname)
