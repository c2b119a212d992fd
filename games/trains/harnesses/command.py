"""What the commands share: standard input and output, and the exit status."""

import gc
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable

from games.trains.input import BadInput, Problem, Source
from games.trains.input.limits import MAX_FILE_BYTES
from games.trains.player import OurFault

REFUSED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def run(name: str, options: Namespace, answer: Callable[[Source, Namespace], str]) -> int:
    """Print what `answer` makes of standard input and the options, and return the exit status."""
    gc.set_threshold(100_000)  # A game is many small tuples, and has no cycles.
    status = exit_status(lambda: show(answer(read_input(name), options)))
    gc.freeze()  # Or the exit would search all that is imported for garbage.
    return status


def exit_status(work: Callable[[], int | None]) -> int:
    """Do a command's work, and end without a traceback whatever the user did."""
    try:
        try:
            return work() or 0
        except (BadInput, OurFault) as refusal:
            print(refusal, file=sys.stderr)
            return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain of it again at exit.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return PIPE_CLOSED


def show(output: str) -> None:
    """Write to standard output in UTF-8, whatever the console's code page."""
    try:
        sys.stdout.buffer.write(output.encode(errors="backslashreplace"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise BadInput([Problem("standard output", "", error.strerror or str(error))]) from error


def json_line(value: object) -> str:
    return json.dumps(value) + "\n"


def say(line: str) -> None:
    sys.stderr.write(f"{line}\n")  # in one piece, because each player of xclients has a thread


def tell(notices: Iterable[Problem]) -> None:
    for notice in notices:
        say(f"notice: {notice}")


def read_input(name: str) -> Source:
    if sys.stdin.isatty():
        print(f"{name} is waiting for JSON on standard input; see {name} --help.", file=sys.stderr)
    # One byte over the limit is enough to be refused, and an endless stream is never swallowed.
    return Source("standard input", sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
