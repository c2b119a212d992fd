"""xtest: try a program on a folder of tests, or check the tests themselves."""

import json
import signal
import sys
import time
from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from games.common.text import counted, printable
from games.trains import roster
from games.trains.harnesses.command import exit_status, show, tell
from games.trains.harnesses.files import write_whole
from games.trains.harnesses.grading.pairs import Pair, find_pairs
from games.trains.harnesses.grading.verdicts import HARNESSES, Kind, judge_program, judge_test
from games.trains.harnesses.options import add_flags, new_parser, seconds, writable_file

SUMMARY = (
    "Runs a program on every N-in.json in a folder, and compares what it prints with N-out.json "
    "as JSON values. With --check, it checks the tests themselves."
)
USAGE = """xtest DIR [--timeout SECONDS] [--json FILE] -- COMMAND...
       xtest DIR --check HARNESS [--rules RULES] [--strategies DIR] [--no-sandbox] [--json FILE]"""
FAILED = 1


class Result(NamedTuple):
    test: str
    verdict: Kind
    seconds: float
    details: tuple[str, ...]


def main() -> int:
    options = _parse_arguments(sys.argv[1:])
    # Like Ctrl-C, this must end the program under test as well.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return exit_status(lambda: _grade(options))
    finally:
        signal.signal(signal.SIGTERM, before)


def _parse_arguments(arguments: list[str]) -> Namespace:
    parser = new_parser("xtest", SUMMARY, "Tests -- python3 my_manager.py")
    parser.usage = USAGE
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="the folder of N-in.json and N-out.json")
    about = "for each test (default: 10)"
    add("--timeout", type=seconds, default=10, metavar="SECONDS", help=about)
    add("--json", type=writable_file, metavar="FILE", help="write the results here as well")
    add("--check", choices=HARNESSES, help="are these valid and right tests of that harness?")
    add_flags(parser, "--rules", "--strategies", "--sandbox").set_defaults(rules=None, sandbox=None)
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser.parse_args(arguments[:split])
    options.command = arguments[split + 1 :]
    if bool(options.command) == bool(options.check):
        parser.error("give either -- COMMAND or --check HARNESS")
    if options.command and (options.rules or options.strategies is not None):
        parser.error("--rules and --strategies go with --check; a program's own come after --")
    if options.command and options.sandbox is not None:
        parser.error("the sandbox goes with --check; a program always runs with your rights")
    options.rules = options.rules or "written"
    options.sandbox = options.sandbox is not False
    return options


def _grade(options: Namespace) -> int:
    roster.strategy_names(options.strategies)  # A bad folder is refused once, not for each test.
    pairs, notices = find_pairs(options.folder)
    tell(notices)
    width = max(len("Test"), *(len(printable(pair.name)) for pair in pairs))
    results: list[Result] = []
    for pair in pairs:
        result = _try(pair, options)
        if not results:  # Not before, since a program that cannot be started is a refusal.
            show(f"{'Test':>{width}}  Verdict       Time\n")
        show(_rows(result, width))
        results.append(result)
    counts = Counter(result.verdict for result in results)
    totals = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.most_common())
    show(f"\n{counted(len(results), 'test')}: {totals}\n")
    if options.json:
        tests = [result._asdict() for result in results]
        report = {"passed": counts["passed"], "total": len(results), "tests": tests}
        write_whole(options.json, [json.dumps(report, indent=2).encode(), b"\n"])
    return 0 if counts["passed"] == len(results) else FAILED


def _try(pair: Pair, options: Namespace) -> Result:
    began = time.monotonic()
    if options.check:
        verdict = judge_test(pair, options.check, options)
    else:
        verdict = judge_program(pair, options.command, options.timeout)
    return Result(pair.name, verdict.kind, round(time.monotonic() - began, 3), verdict.details)


def _rows(result: Result, width: int) -> str:
    start = f"{printable(result.test):>{width}}  {result.verdict:<9} {result.seconds:6.2f} s  "
    return (start + f"\n{' ' * len(start)}".join(result.details)).rstrip() + "\n"
