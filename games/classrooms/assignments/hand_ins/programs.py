"""Which of a student's files is the bot, and which come along as its helpers."""

from collections.abc import Sequence
from typing import NamedTuple

from games.classrooms.assignments.hand_ins.files import File, Reason
from games.common.uploads import KB

MAX_HELPERS = 20
MAX_HELPERS_KB = 200  # together
_USUAL_NAMES = ("my_bot", "bot")


class Program(NamedTuple):
    bot: File
    helpers: list[File]
    left_out: list[File]


def likely_bots(files: Sequence[File], starters: Sequence[str]) -> list[File]:
    """The likeliest first. With none that defines a bot, the judge can say what is wrong."""
    python = [file for file in files if not file.reason]
    found = [file for file in python if file.is_bot] or python
    imported = {name for file in found for name in file.imports if name != file.module}
    for is_likelier in (
        lambda file: file.text.strip() not in ("", *map(str.strip, starters)),
        lambda file: file.module not in imported,
        lambda file: not file.module.startswith("test"),
    ):
        found = list(filter(is_likelier, found)) or found
    found.sort(key=lambda file: file.module.lower() not in _USUAL_NAMES)
    different: dict[str, File] = {}
    for file in found:
        different.setdefault(file.text, file)
    return list(different.values())


def program_of(bot: File, files: Sequence[File]) -> Program:
    helpers = imported_by(bot, files)
    folders = {name for file in (bot, *helpers) for name in file.imports}
    size = sum(len(file.text.encode()) for file in helpers)
    too_many = helpers if len(helpers) > MAX_HELPERS or size > MAX_HELPERS_KB * KB else []
    taken = {file.parts for file in (bot, *helpers)}
    rest = [
        file.left_out(Reason.NOT_IMPORTED if folders.isdisjoint(below) else Reason.PACKAGE)
        for file in files
        if file.parts not in taken
        for below in [file.parts[len(bot.parts) - 1 : -1]]
    ]
    rest += [file.left_out(Reason.MANY_HELPERS) for file in too_many]
    return Program(bot, [] if too_many else helpers, rest)


def imported_by(bot: File, files: Sequence[File]) -> list[File]:
    """Also through one another. Of two with one name, that beside the bot is meant."""
    python = (file for file in files if not file.reason and file.parts != bot.parts)
    beside_last = sorted(python, key=lambda file: file.parts[:-1] == bot.parts[:-1])
    modules = {file.module: file for file in beside_last}
    found = [bot]
    for file in found:
        found += [modules.pop(name) for name in file.imports if name in modules]
    return found[1:]
