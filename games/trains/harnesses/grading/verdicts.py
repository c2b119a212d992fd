"""The verdict on one test: of a program that takes it, or of the test itself."""

import signal
from argparse import Namespace
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import islice
from typing import Literal, NamedTuple

from games.common.text import printable
from games.trains.harnesses import xlegal, xmanager, xmap, xref, xstrategy
from games.trains.harnesses.grading.difference import differences
from games.trains.harnesses.grading.pairs import Pair, only_value
from games.trains.harnesses.grading.program import Run, run_program
from games.trains.input import BadInput, Problem, Source, Unreadable, decode
from games.trains.input.limits import MAX_FILE_BYTES, MAX_FILE_MB
from games.trains.rules import RULE_SETS

Kind = Literal["passed", "wrong", "crashed", "timed out", "invalid"]

HARNESSES = {
    "xmap": xmap.answer,
    "xlegal": xlegal.answer,
    "xstrategy": xstrategy.answer,
    "xref": xref.answer,
    "xmanager": xmanager.answer,
}

_MAX_DETAILS = 5
_LINE_WIDTH = 200


class Verdict(NamedTuple):
    kind: Kind
    details: tuple[str, ...] = ()


def judge_program(pair: Pair, command: Sequence[str], seconds: float) -> Verdict:
    """Raises BadInput if the program cannot be started."""
    try:
        given, expected = _in_plain_utf_8(pair.given()), pair.expected(strict=False)
    except BadInput as refusal:
        return Verdict("invalid", _first_few(refusal.problems))
    run = run_program(command, given, seconds)
    if len(run.output) > MAX_FILE_BYTES:
        return Verdict("wrong", (f"stopped after printing more than {MAX_FILE_MB} MB",))
    if run.status is None:
        printed = "; it had printed the right output" if _is_right(expected, run.output) else ""
        return Verdict("timed out", (f"still running after {seconds:g} s{printed}",))
    if run.status:
        return Verdict("crashed", (_cause_of_death(run.status), *_last_words(run)))
    return _compare(expected, run.output)


def judge_test(pair: Pair, harness: str, options: Namespace) -> Verdict:
    """Whether the test is strictly valid, and expects what our own harness prints."""
    ours = copy(options)
    ours.strict = True
    try:
        given, expected = pair.given(), pair.expected(strict=True)
        right = HARNESSES[harness](given, ours).encode()
    except BadInput as refusal:
        return Verdict("invalid", _first_few(refusal.problems))
    if _is_right(expected, right):
        return Verdict("passed")
    (ours.rules,) = set(RULE_SETS) - {options.rules}
    if _is_right(expected, HARNESSES[harness](given, ours).encode()):
        return Verdict("wrong", (f"the expectation holds only under --rules {ours.rules}",))
    meant = only_value(Source(harness, right))
    return Verdict("wrong", _first_few(differences(meant, expected, f"{pair.name}-out.json")))


def _in_plain_utf_8(source: Source) -> bytes:
    """A program is not to blame for the way that the test's author saved it."""
    try:
        return decode(source.data)[0].encode()
    except Unreadable as error:
        raise BadInput([Problem(source.name, error.place, error.message)]) from error


def _compare(expected: object, output: bytes) -> Verdict:
    if not output.strip():
        return Verdict("wrong", ("printed nothing",))
    try:
        found = only_value(Source("output", output))
    except BadInput as refusal:
        start = printable(output[:_LINE_WIDTH].decode(errors="replace").strip(), longest=80)
        return Verdict("wrong", (*_first_few(refusal.problems), f"it began: {start}"))
    details = _first_few(differences(expected, found))
    return Verdict("wrong" if details else "passed", details)


def _is_right(expected: object, output: bytes) -> bool:
    return _compare(expected, output).kind == "passed"


def _cause_of_death(status: int) -> str:
    if -status in signal.valid_signals():
        return f"ended by signal {-status} ({signal.strsignal(-status)})"
    return f"exit status {status}"


def _last_words(run: Run) -> list[str]:
    lines = [line.strip() for line in run.errors.decode(errors="replace").splitlines()]
    return [printable(line, _LINE_WIDTH) for line in lines if line][-3:]


def _first_few(details: Iterable[object]) -> tuple[str, ...]:
    first = tuple(map(str, islice(details, _MAX_DETAILS + 1)))
    return first if len(first) <= _MAX_DETAILS else (*first[:-1], "… and more")
