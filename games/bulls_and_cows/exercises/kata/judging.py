"""The kata's verdict. It runs in a child process."""

from functools import cache
from random import Random

from msgspec import to_builtins

from games.bulls_and_cows import rules
from games.bulls_and_cows.exercises.kata.testing import Result, Suite, loaded
from games.bulls_and_cows.exercises.kata.wrong_versions import (
    Outcomes,
    right_version,
    wrong_versions,
)
from games.common.text import printable
from games.sandbox import Source
from games.workshop.exercise import Finding, Verdict
from games.workshop.functions import Function

MAX_SECONDS = 1  # for all of our calls with codes, and for each with a bad guess

_SECRET = "1234"
_PLAIN_GUESSES = ("5678", "1567", "5674", "1256", "1234", "5167", "2156", "4321", "1325", "0243")
_BAD_GUESSES = ("123", "12345", "", "1", "56", "012345", "0123456789")

Evidence = dict[str, Finding | None]  # By goal. None if it is reached.


class _Crash(Exception):
    def __init__(self, problem: Finding) -> None:
        self.problem = problem


def judge(source: Source) -> Verdict:
    with loaded(source) as answer:
        if answer.problem:
            return Verdict(answer.problem, facts={"light": "red"}, starts=False)
        suite = Suite(answer, {})
        results = list(suite.results())
        calls = suite.calls()
    failed = [result for result in results if result.failure]
    facts = {
        "light": "green" if results and not failed else "red",
        "tests": to_builtins(results),
        "failed": len(failed),
        "printed": answer.printed.replace("\0", "␀"),
    }
    try:
        with loaded(source) as answer:  # Anew, since a test may have changed or stopped it.
            evidence = _counting(answer)
            if not evidence["bulls"]:
                evidence["errors"] = _errors(answer)
    except _Crash as crash:
        return Verdict(crash.problem, facts=facts)
    if evidence["bulls"]:
        return Verdict(suite.problem, missed={"bulls": evidence["bulls"]}, facts=facts)
    evidence["tests"] = suite.problem or _tests(source, results, right_version(calls))
    reached = [goal for goal, finding in evidence.items() if not finding]
    missed = {goal: finding for goal, finding in evidence.items() if finding}
    return Verdict(suite.problem, reached, missed, facts)


def _counting(answer: Function) -> Evidence:
    evidence: Evidence = {"bulls": None, "cows": None}
    seconds_left: float = MAX_SECONDS
    for secret, guess in _cases():
        reply = answer.call(secret, guess, seconds=seconds_left)
        seconds_left -= reply.seconds
        right = rules.answer(secret, guess)
        facts = {"secret": secret, "guess": guess, **right._asdict(), "signs": right.signs}
        if problem := reply.problem:
            facts = {**problem.facts, **facts}
            raise _Crash(Finding(problem.code, facts, problem.line, problem.traceback))
        facts["shown"] = printable(reply.shown, 60)
        match reply.value:
            case [int(bulls), int(cows)]:
                if max(bulls, cows) <= rules.CODE_LENGTH:
                    facts["got_signs"] = rules.Answer(bulls, cows).signs
                if bulls != right.bulls:
                    return {"bulls": Finding("wrong bulls", facts, reply.line)}
                if cows != right.cows and not evidence["cows"]:
                    evidence["cows"] = Finding("wrong cows", facts, reply.line)
            case _:
                return {"bulls": Finding("not a pair", facts, reply.line)}
    return evidence


def _errors(answer: Function) -> Finding | None:
    short_messages: set[str] = set()
    long_messages: set[str] = set()
    for guess in _BAD_GUESSES:
        reply = answer.call_helper("_runner.refusal", _SECRET, guess, seconds=MAX_SECONDS)
        is_short = len(guess) < rules.CODE_LENGTH
        facts = {"secret": _SECRET, "guess": guess, "length": len(guess)}
        match reply.value:
            case {"message": str(message)}:
                # Quoting the guess does not say what is wrong with it.
                words = message.replace(guess, "") if len(guess) > 2 else message
                (short_messages if is_short else long_messages).add(words)
                if short_messages & long_messages:
                    return Finding("same message", {"message": printable(message, 150)})
            case {"shown": str(shown)}:
                return Finding("not refused", facts | {"shown": printable(shown, 60)}, answer.line)
            case _:
                problem = reply.problem or Finding("stopped")
                if "error" not in problem.facts:
                    return problem
                return Finding("wrong error", {**problem.facts, **facts}, problem.line)
    return None


def _tests(source: Source, results: list[Result], right: Outcomes) -> Finding | None:
    if not results:
        return Finding("no tests")
    if failed := next((result for result in results if result.failure), None):
        return Finding("red", {"name": failed.name}, failed.line)
    if failure := _first_failure(source, right):
        return failure
    versions = wrong_versions(right)
    missed = [
        mistake
        for mistake, outcomes in versions.items()
        if outcomes == right or not _first_failure(source, outcomes)
    ]
    counts = {"caught": len(versions) - len(missed), "of": len(versions)}
    return Finding(f"got through: {missed[0]}", counts) if missed else None


def _first_failure(source: Source, dictated: Outcomes) -> Finding | None:
    """In a fresh Python, so that the tests cannot count their runs."""
    with loaded(source) as answer:
        suite = Suite(answer, dictated)
        for result in suite.results():
            if result.failure:
                return Finding("fails when right", {"name": result.name}, result.line)
        return suite.problem


@cache
def _cases() -> list[tuple[str, str]]:
    """The plainest first, since the first that fails is shown."""
    random = Random(1)
    cases = [(_SECRET, guess) for guess in _PLAIN_GUESSES]
    for _ in range(60):
        secret = rules.random_secret(random)
        shuffled = "".join(random.sample(secret, rules.CODE_LENGTH))
        cases += [(secret, rules.random_secret(random)), (secret, shuffled)]
    return cases
