"""The arguments that several commands share."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from games.trains.input.limits import SEEDS
from games.trains.rules import RULE_SETS

MAX_SECONDS = 86_400

# Every command has these options, whether or not it takes their flags.
DEFAULTS = {
    "strict": False,
    "rules": "written",
    "seed": None,
    "strategies": None,
    "sandbox": True,
    "explain": False,
    "record": None,
}


def new_parser(name: str, summary: str, example: str = "< 1-in.json") -> ArgumentParser:
    parser = ArgumentParser(name, description=summary, epilog=f"Example: {name} {example}")
    parser.set_defaults(**DEFAULTS)
    return parser


def add_flags(parser: ArgumentParser, *flags: str) -> ArgumentParser:
    for flag in flags:
        parser.add_argument(flag, **_SHARED[flag])
    return parser


def parse_flags(name: str, summary: str, *flags: str) -> Namespace:
    """For a command that takes only shared flags."""
    if not sys.argv[1:]:  # As in most runs. Building a parser takes as long as several games.
        return Namespace(**DEFAULTS)
    return add_flags(new_parser(name, summary), *flags).parse_args()


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """The type of an argument that is a number in this range."""

    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise ArgumentTypeError(f"found {text}; expected a whole number from {least:,} to {most:,}")

    return read


seed = whole_number(SEEDS[0], SEEDS[-1])


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MAX_SECONDS:
            return float(text)
    raise ArgumentTypeError(f"found {text}; expected more than 0 seconds, and at most a day")


def writable_file(text: str) -> str:
    """Checked with the arguments, so that nobody waits for a result that cannot be kept."""
    from games.trains.harnesses.files import why_unwritable  # Slow to import, and seldom needed.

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
    "--sandbox": {
        "action": BooleanOptionalAction,
        "help": "run strategy files in the sandbox (the default), or with all your rights",
    },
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
