"""Runs a student's own tests, against their `answer` or with its outcomes dictated."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct, ValidationError, convert

from games.common.text import printable, safe_text
from games.sandbox import Source
from games.workshop.exercise import Finding
from games.workshop.functions import Function, Reply

MAX_TESTS = 200
MAX_SECONDS = 1  # for all of them

Call = tuple[str, str]  # The secret and the guess.
Outcome = str | list[int] | None  # A ValueError's message, the bulls and cows, or anything else.


class Result(Struct, frozen=True):
    """Of one test."""

    name: str
    line: int
    failure: Finding | None
    printed: str


class _Assertion(Struct):
    line: int
    left: str | None = None
    right: str = ""
    not_raised: str = ""
    slip: Literal["no assert", "assert in brackets", "pair without brackets"] | None = None
    message: str = ""


@contextmanager
def loaded(source: Source) -> Iterator[Function]:
    source = source._replace(helpers=source.helpers + _helpers())  # Of two with a name, ours wins.
    with Function(source, "answer", ("secret", "guess")) as answer:
        yield answer


class Suite:
    """The tests of a freshly loaded file. If there is a `problem`, none can run."""

    def __init__(self, answer: Function, dictated: Mapping[Call, Outcome]) -> None:
        self._answer = answer
        reply = answer.call_helper("_runner.collect", dictated, seconds=2 * MAX_SECONDS)
        self.problem = answer.problem or reply.problem
        self._tests: list[tuple[str, int]] = []
        try:
            self._tests = convert(reply.value, list[tuple[str, int]])
        except ValidationError:
            self.problem = self.problem or Finding("stopped")
        if len(self._tests) > MAX_TESTS:
            self.problem = Finding("too many tests", {"limit": MAX_TESTS}, self._tests[-1][1])

    def results(self) -> Iterator[Result]:
        """They end with a test that stops Python, as by running out of time."""
        seconds_left: float = MAX_SECONDS
        for index, (name, line) in enumerate([] if self.problem else self._tests):
            reply = self._answer.call_helper("_runner.run", index, seconds=seconds_left)
            seconds_left -= reply.seconds
            failure = _failure(reply, line)
            yield Result(printable(name, 100), line, failure, _shown(reply.printed))
            if failure and failure.code in ("time-out", "stopped"):
                return

    def calls(self) -> dict[Call, Outcome]:
        """What the tests have asked `answer`, and what the student's own said."""
        reply = self._answer.call_helper("_runner.calls", seconds=MAX_SECONDS)
        try:
            rows = convert(reply.value, list[tuple[str, str, Outcome]])
        except ValidationError:
            return {}
        return {(secret, guess): outcome for secret, guess, outcome in rows}


def _failure(reply: Reply, line: int) -> Finding | None:
    if problem := reply.problem:
        if not problem.line and problem.code == "arguments":
            return Finding("test with parameters", {}, line)
        return Finding(problem.code, problem.facts, problem.line or line)
    if reply.value is None:
        return None
    try:
        failed = convert(reply.value, _Assertion)
    except ValidationError:
        return Finding("stopped", {}, line)
    if failed.slip:
        return Finding(failed.slip, {}, failed.line)
    if failed.left is not None:
        values = {"left": printable(failed.left, 200), "right": printable(failed.right, 200)}
        return Finding("compared", values, failed.line)
    if failed.not_raised:
        return Finding("not raised", {"name": printable(failed.not_raised)}, failed.line)
    message = printable(failed.message, 200)
    return Finding("failed with" if message else "failed", {"message": message}, failed.line)


def _shown(printed: str) -> str:
    return "\n".join(map(safe_text, printed.splitlines()))


@cache
def _helpers() -> tuple[tuple[str, bytes], ...]:
    files = {"_runner": "runner.py", "pytest": "small_pytest.py"}
    here = Path(__file__).parent
    return tuple((name, (here / file).read_bytes()) for name, file in files.items())
