"""The commands' arguments."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar, Self

from games.trains.input.limits import SEEDS
from games.trains.rules import RULE_SETS, RuleSet

if TYPE_CHECKING:
    from argparse import ArgumentParser


class Options:
    """A command subclasses this, to say which shared options it `takes` and to add its own.

    The attributes are the defaults. Most runs have no arguments, and then argparse, which takes
    as long to load as several games do to play, is left out.
    """

    takes: ClassVar[tuple[str, ...]] = ("--strict",)
    needs_arguments: ClassVar[bool] = False
    example: ClassVar[str] = "< 1-in.json"  # what follows the command's name in its help

    strict: bool = False
    rules: RuleSet = "written"
    seed: int | None = None
    strategies: str | None = None
    explain: bool = False
    record: str | None = None

    def add_arguments(self, parser: "ArgumentParser") -> None:
        """Add the command's own arguments. Each is stored in the attribute of its name."""

    @classmethod
    def parse(cls, name: str, summary: str) -> Self:
        """Exits with status 2 if the arguments are wrong."""
        options = cls()
        if sys.argv[1:] or cls.needs_arguments:
            options.parser(name, summary).parse_args(namespace=options)
        return options

    def parser(self, name: str, summary: str) -> "ArgumentParser":
        from argparse import ArgumentParser

        parser = ArgumentParser(name, description=summary, epilog=f"Example: {name} {self.example}")
        self.add_arguments(parser)
        for flag in self.takes:
            parser.add_argument(flag, **_SHARED[flag])
        return parser


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """The type of an argument that is a number in this range."""

    def read(text: str) -> int:
        from argparse import ArgumentTypeError

        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise ArgumentTypeError(f"found {text}; expected a whole number from {least:,} to {most:,}")

    return read


seed = whole_number(SEEDS[0], SEEDS[-1])


def writable_file(text: str) -> str:
    """Checked with the arguments, so that nobody waits for a result that cannot be kept."""
    from argparse import ArgumentTypeError

    from games.trains.harnesses.files import why_unwritable

    if reason := why_unwritable(text):
        raise ArgumentTypeError(f"cannot write {text}: {reason}")
    return text


_SHARED: dict[str, dict[str, Any]] = {
    "--strict": {"action": "store_true", "help": "hold input to the written specification"},
    "--rules": {"choices": RULE_SETS, "help": "the rule set (default: written)"},
    "--seed": {
        "type": seed,
        "metavar": "N",
        "help": "shuffle cards and destinations for each game; the cards may then be left out",
    },
    "--strategies": {"metavar": "DIR", "help": "a folder of strategies, one Python file each"},
    "--explain": {
        "action": "store_true",
        "help": "tell the tables, scores and ejections on standard error",
    },
    "--record": {
        "type": writable_file,
        "metavar": "FILE",
        "help": "write a record that the site can open and replay, such as final.jsonl.gz",
    },
}
