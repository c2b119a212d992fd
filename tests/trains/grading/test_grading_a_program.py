import json
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from games.trains.harnesses.grading.difference import differences

# Each test's input is the program that takes it.
RUN_THE_INPUT = "import sys; exec(sys.stdin.buffer.read().decode())"


@pytest.fixture
def grade(command, folder):
    Path("program.py").write_text(RUN_THE_INPUT)

    def run(programs, options="", encoding="utf-8"):
        for number, program in programs.items():
            (folder / f"{number}-in.json").write_text(program, encoding)
            (folder / f"{number}-out.json").write_text('[["Zoë"], []]', encoding)
        return command(f"xtest Tests --json r.json {options} -- {sys.executable} program.py", b"")

    return run


RIGHT = "import json; print(json.dumps([['Zoë'], []], indent=3))"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_same_value_passes_however_the_files_were_saved(grade, encoding):
    status, out, _ = grade({1: RIGHT}, encoding=encoding)
    assert (status, out.splitlines()[-1]) == (0, "1 test: 1 passed")


@pytest.mark.parametrize(
    ("program", "verdict", "detail"),
    [
        ("print('[[\"Bob\"], []]')", "wrong", 'output[0]: lacks "Zoë" and should not have "Bob"'),
        ("pass", "wrong", "printed nothing"),
        (f"print('debugging'); {RIGHT}", "wrong", "it began: debugging"),
        (f"{RIGHT}; {RIGHT}", "wrong", "found 2 JSON values"),
        ("while True: print('x' * 99999)", "wrong", "more than 10 MB"),
        (f"{RIGHT}; 1 / 0", "crashed", "ZeroDivisionError"),
        ("sys.exit('\\x1b[2J' * 99999)", "crashed", r"\u001b[2J"),
    ],
)
def test_a_failure_is_explained(grade, program, verdict, detail):
    status, out, _ = grade({1: program})
    assert (status, out.splitlines()[1].split()[:2]) == (1, ["1", verdict])
    assert detail in out


@pytest.mark.skipif(sys.platform == "win32", reason="forks")
def test_a_program_that_hangs_is_ended_with_its_children(grade):
    # The child shares the lock, which is therefore free only when both are gone.
    program = (
        "import fcntl, os, time; fcntl.flock(held := open('lock', 'w'), fcntl.LOCK_EX); "
        "os.fork(); time.sleep(60)"
    )
    assert "1 timed out" in grade({1: program}, "--timeout 1").out
    with FileLock("lock", timeout=10) as lock:
        assert lock.is_locked


def test_the_report_is_in_numeric_order_and_half_a_pair_fails(grade, folder):
    (folder / "3-out.json").write_text("[]")
    (folder / "4_in.json").write_text("[]")
    status, _, err = grade({10: RIGHT, 2: "pass"})
    report = json.loads(Path("r.json").read_text())
    verdicts = [(test["test"], test["verdict"]) for test in report["tests"]]
    assert verdicts == [("2", "wrong"), ("3", "invalid"), ("10", "passed")]
    assert (status, report["passed"], report["total"]) == (1, 1, 3)
    assert "4_in.json: left out" in err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("xtest . -- true", "found no tests; expected files like 1-in.json and 1-out.json. Did"),
        ("xtest Nowhere -- true", "Nowhere: "),
        ("xtest Tests -- ./nothing", "cannot run ./nothing"),
        ("xtest Tests", "either -- COMMAND or --check HARNESS"),
        ("xtest Tests --timeout nan -- true", "expected more than 0"),
        ("xtest Tests --rules written -- true", "go with --check"),
    ],
)
def test_a_run_that_cannot_begin_is_refused(command, folder, line, message):
    for half in ("in", "out"):
        (folder / f"1-{half}.json").write_text("1")
    status, out, err = command(line, b"")
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(
    ("expected", "found", "told"),
    [
        ({"a": 4, "b": None}, {"b": None, "a": 4.0}, []),
        ([True], [1], ["output[0]: expected true, found 1"]),
        ([[], []], [[]], ["output: expected a list of 2, found one of 1"]),
        (
            ["A", "B"],
            ["B", "A"],
            ['output: the right names in the wrong order; expected ["A", "B"]'],
        ),
    ],
)
def test_outputs_are_compared_as_json_values(expected, found, told):
    assert list(differences(expected, found)) == told
