"""What the commands share: their options, standard input and output, and exit status."""

import json
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.trains.formats.limits import MAX_FILE_BYTES
from games.trains.formats.problems import BadInput, Problem
from games.trains.formats.sources import Source
from games.trains.rules import RULE_SETS, RuleSet

REFUSED = 2
INTERRUPTED = 130


class Options(NamedTuple):
    strict: bool = False
    rules: RuleSet = "written"
    seed: int | None = None


def run(
    name: str, summary: str, answer: Callable[[Source, Options], str], *, plays: bool = False
) -> int:
    """Print what `answer` makes of standard input, and return the exit status.

    A command that `plays` games also takes --rules and --seed.
    """
    # Most runs have no arguments, and loading argparse takes as long as several games.
    options = _parse_arguments(name, summary, plays) if sys.argv[1:] else Options()
    try:
        output = answer(_read_input(name), options)
    except BadInput as refusal:
        print(refusal, file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    sys.stdout.buffer.write(output.encode())  # UTF-8, whatever the console's code page
    return 0


def json_line(value: object) -> str:
    return json.dumps(value) + "\n"


def tell(notices: Iterable[Problem]) -> None:
    for notice in notices:
        print(f"notice: {notice}", file=sys.stderr)


def _read_input(name: str) -> Source:
    if sys.stdin.isatty():
        print(f"{name} is waiting for JSON on standard input; see {name} --help.", file=sys.stderr)
    # One byte over the limit is enough to be refused, and an endless stream is never swallowed.
    return Source("standard input", sys.stdin.buffer.read(MAX_FILE_BYTES + 1))


def _parse_arguments(name: str, summary: str, plays: bool) -> Options:
    from argparse import ArgumentParser

    parser = ArgumentParser(name, description=summary, epilog=f"Example: {name} < 1-in.json")
    parser.add_argument(
        "--strict", action="store_true", help="refuse whatever a course test may not contain"
    )
    if plays:
        parser.add_argument(
            "--rules", choices=RULE_SETS, default="written", help="the rule set (default: written)"
        )
        parser.add_argument(
            "--seed",
            type=int,
            metavar="N",
            help="shuffle cards and destinations for each game; the cards may then be left out",
        )
    return Options(**vars(parser.parse_args()))
