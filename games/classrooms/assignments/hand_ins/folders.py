"""Who sent a file, when only the names of files and folders can tell.

`Ann Lee/src/bot.py`, `bots/ann_lee.py` and `ann_lee.zip` are all Ann Lee's. Names such as "src"
say nothing, a folder around everyone is skipped, and the first name that is left is the student's.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from games.classrooms.assignments.hand_ins.files import File, stem
from games.classrooms.assignments.hand_ins.programs import imported_by
from games.classrooms.assignments.hand_ins.senders import Bundle, Sender

_COMMON_WORDS = """
    all and answer app archive assignment assignments bot bots class classroom code copy doc docs
    download downloads exercise file files final folder hand handin handins helper helpers homework
    hw in init ins lab late lib main master my mybot new no entry of old period program project py
    python readme repo repos repositories section setup solution solutions source src starter
    strategies strategy students submission submissions test tests the untitled util utils week work
    abgabe abgaben aufgabe aufgaben hausaufgabe hausaufgaben klasse kopie loesung lösung lösungen
    mein meinbot ordner programm projekt uebung übung woche
    copia ejercicio entrega entregas mibot practica práctica programa proyecto semana solucion
    solución tarea tareas
"""
_WORD = re.compile(r"[^\W\d_]+")
_FEW_FILES = 3
_MAX_SHARED = 100  # Each bot looks through them all.


class Step(NamedTuple):
    """A part of a path that may be a student's name."""

    label: str
    path: tuple[str, ...]  # up to here
    is_file: bool


Placed = tuple[list[Step], File]


class Words:
    """The words that are nobody's name, with those of the exercise."""

    def __init__(self, exercise: str) -> None:
        self._common = {*_COMMON_WORDS.split(), *exercise.split("-"), exercise.replace("-", "")}

    def say_nothing(self, label: str) -> bool:
        words = _WORD.findall(label.lower())
        return not self._common.isdisjoint(words) and all(map(self._is_filler, words))

    def without_common(self, label: str) -> str:
        """Such as "ann lee" from "hw3-ann-lee-bot"."""
        words = re.split(r"[\s_-]+", label)
        kept = (w for w in words if not self.say_nothing(w) and not re.fullmatch(r"\(?\d\d?\)?", w))
        return " ".join(kept)

    def _is_filler(self, word: str) -> bool:
        return word in self._common or (len(word) == 1 and word.isascii())


def from_folders(
    files: Iterable[File], words: Words, is_student: Callable[[str], bool]
) -> list[Bundle]:
    """A bundle with no name has the files that nothing tells of."""
    placed = [(list(_steps(file, words, is_student)), file) for file in files]
    return list(_split(placed, is_student))


def _steps(file: File, words: Words, is_student: Callable[[str], bool]) -> Iterator[Step]:
    for depth, part in enumerate(file.parts, 1):
        is_zip = part.lower().endswith(".zip")
        is_file = depth == len(file.parts) and not is_zip
        label = stem(part) if is_zip or is_file else part
        # `bot7.py` beside `bot8.py` is a student's, and so is `hw3-20417`.
        is_numbered = any(map(str.isdigit, label))
        is_told_by_number = is_numbered and ((is_file and file.is_bot) or is_student(label))
        if not label.startswith(".") and (is_told_by_number or not words.say_nothing(label)):
            yield Step(label, (*file.parts[: depth - 1], label), is_file)


def _split(placed: Sequence[Placed], is_student: Callable[[str], bool]) -> Iterator[Bundle]:
    groups: dict[tuple[str, ...], list[Placed]] = defaultdict(list)
    for steps, file in placed:
        groups[steps[0].path if steps else ()].append((steps, file))
    nameless = [file for _, file in groups.pop((), [])]

    # A helper may lie among the students' files.
    loose = [file for steps, file in placed if not steps or steps[0].is_file]
    wanted = {name for file in loose for name in file.imports}
    spare = [file for file in loose if not file.is_bot and file.module in wanted][:_MAX_SHARED]
    helpers = {bot.parts: imported_by(bot, spare) for bot in loose if bot.is_bot}
    used = {helper.parts for found in helpers.values() for helper in found}

    def with_helpers(files: Iterable[File]) -> list[File]:
        own = [file for file in files if file.parts not in used]
        return own + [helper for file in own for helper in helpers.get(file.parts, ())]

    with_bots = sum(any(file.is_bot for _, file in group) for group in groups.values())
    for path, group in groups.items():
        if _is_around_students(group, is_student, is_alone=with_bots <= 1):
            yield from _split([(steps[1:], file) for steps, file in group], is_student)
        elif files := with_helpers(file for _, file in group):
            yield Bundle(Sender(path[-1]), files)
    if files := with_helpers(nameless):
        yield Bundle(Sender(""), files)


def _is_around_students(
    group: Sequence[Placed], is_student: Callable[[str], bool], *, is_alone: bool
) -> bool:
    outer = group[0][0][0]
    if is_student(outer.label):
        return False
    bots = [steps[1:] for steps, file in group if file.is_bot]
    if not bots and is_alone:  # Perhaps they are another exercise's. Folders still tell whose.
        bots = [
            steps[1:]
            for steps, file in group
            if steps[1:2] and not (steps[1].is_file or file.reason)
        ]
    if any(is_student(step.label) for steps in bots for step in steps):
        return True
    inner = {steps[0] for steps in bots if steps}
    is_upload = len(outer.path) == 1
    if not inner or not (is_alone or is_upload):
        return False
    if len(inner) <= _FEW_FILES and not any(_is_full_name(step.label) for step in inner):
        are_files = all(step.is_file for step in inner)
        if not all(bots) or (_is_full_name(outer.label) and (are_files or len(inner) == 1)):
            return False  # `Ann Lee/greedy.py`
    if len(inner) > 1 or (is_upload and is_alone):
        return True
    # One name in another, as in `Spring 2026/Ann Lee/bot.py` or `ibrandt/smart_one.py`.
    (step,) = inner
    has_more = len({steps[1] for steps in bots if steps[1:]}) > 1
    is_person = _is_full_name(step.label) and not (step.is_file or _is_full_name(outer.label))
    return has_more or is_person


def _is_full_name(label: str) -> bool:
    return not re.search(r"\d", label) and len(re.split(r"[ _]+", label.strip(" _"))) > 1
