"""No command runs a strategy file with the user's rights, unless the user says so."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import games
from games.sandbox import FUEL_A_SECOND, building
from games.trains.input.writing import map_to_text, tournament_to_text
from games.trains.plugins import sandboxed
from games.trains.plugins.sandbox import IMAGE
from tests.trains.scenery import LINE, REDS
from tests.trains.test_sandbox import OPENING, on_each_turn

GIVEN = tournament_to_text(LINE, [("Ann", "Mine"), ("Bob", "Buy-Now")], REDS[:60]).encode()
ADVICE = "If you trust the file, add --no-sandbox."


@pytest.fixture
def mark(tmp_path, monkeypatch):
    """The file that bots/mine.py writes as it loads, if it can."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots").mkdir()
    mark = tmp_path / "mark"
    (tmp_path / "bots/mine.py").write_text(f"open({str(mark)!r}, 'w')\n{OPENING}    pass")
    return mark


@pytest.mark.parametrize(
    ("line", "given"),
    [
        ("xmanager --strategies bots", GIVEN),
        ("xref --strategies bots", GIVEN),
        ("xleague --deals 1 --jobs 1 --strategies bots", GIVEN),
        ("xleague --deals 1 --jobs 1 --compare bots/mine.py bots/mine.py", b""),
    ],
    ids=["xmanager", "xref", "xleague", "compare"],
)
def test_a_file_gets_the_users_rights_only_when_asked(command, mark, line, given):
    for option in ("", "--sandbox"):
        status, _, err = command(f"{line} {option}", given)
        assert (status, mark.exists(), err.count(ADVICE)) == (0, False, 1)
    status, _, err = command(f"{line} --no-sandbox", given)
    assert (status, mark.exists(), ADVICE in err) == (0, True, False)


def test_checking_tests_is_no_exception(command, mark, tmp_path):
    command("xgenerate --seed 1 --players 2 --pairs 1 --folder tests", b"")
    test = tmp_path / "tests/1-in.json"
    test.write_text(test.read_text().replace("Hold-10", "Mine").replace("Buy-Now", "Mine"))
    line = "xtest tests --check xmanager --strategies bots"
    assert (ADVICE in command(line, b"").err, mark.exists()) == (True, False)
    command(f"{line} --no-sandbox", b"")
    assert mark.exists()
    assert "always runs with your rights" in command("xtest tests --sandbox -- true", b"").err


def test_a_league_in_the_bots_own_folder_imports_none_of_them(mark, tmp_path, monkeypatch):
    """Windows and macOS spawn the jobs, and a new Python looks in the working folder first."""
    monkeypatch.setenv("PYTHONPATH", str(Path(games.__file__).parents[1]))
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    for name in ("signal", "random", "pickle", "threading"):
        (tmp_path / f"bots/{name}.py").write_text((tmp_path / "bots/mine.py").read_text())
    (tmp_path / "xleague").write_text(
        "import multiprocessing\nfrom games.trains.harnesses.xleague import main\n"
        "if __name__ == '__main__': multiprocessing.set_start_method('spawn'); exit(main())"
    )
    line = [sys.executable, "../xleague", "--strategies", ".", "--deals", "2", "--jobs", "2"]
    done = subprocess.run(line, input=GIVEN, cwd=tmp_path / "bots", capture_output=True)
    assert (mark.exists(), done.returncode) == (False, 0)


@pytest.mark.parametrize(
    ("statements", "is_advised"),
    [
        ("import pytest", True),
        ("import helpers", True),
        ("from games.trains import league", True),
        ("open('weights.json')", True),
        ("os.getlogin()", True),
        ("import threading; threading.Thread().start()", True),
        ("bytearray(200_000_000)", True),
        ("while True: pass", True),
        ("print('x\\n' * 900); len(state.acquired) < 2 or open('weights.json')", True),
        ("1 / 0", False),
        ("self.no_such_thing", False),
        ("return 7", False),
    ],
)
def test_the_option_is_named_where_it_could_help(
    command, tmp_path, monkeypatch, statements, is_advised
):
    monkeypatch.setattr(sandboxed, "FUEL_A_SECOND", FUEL_A_SECOND // 20)
    (tmp_path / "helpers.py").touch()
    (tmp_path / "mine.py").write_text(on_each_turn(statements))
    _, out, err = command(f"xmanager --strategies {tmp_path}", GIVEN)
    assert (json.loads(out), ADVICE in err) == ([["Bob"], ["Ann"]], is_advised)


def test_a_file_that_is_too_big_stops_only_a_run_that_it_plays_in(command, mark, tmp_path):
    (tmp_path / "bots/big.py").write_text("#" * 6_000_000)
    assert command("xmanager --strategies bots", GIVEN).status == 0
    status, _, err = command("xleague --strategies bots", map_to_text(LINE).encode())
    assert (status, "big.py" in err, ADVICE in err) == (2, True, True)


def test_the_first_build_speaks_on_standard_error(command, mark, tmp_path, monkeypatch):
    built = building.component(IMAGE)
    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", str(tmp_path / "sandbox"))
    monkeypatch.setattr(building, "_build", lambda *_: Path(shutil.copy(built, building.folder())))
    first, again = (command("xmanager --strategies bots", GIVEN) for _ in range(2))
    assert "Building the sandbox" in first.err
    assert ("Building" in again.err, first.out) == (False, again.out)


def test_with_nowhere_to_build_nothing_runs_and_the_way_on_is_named(command, mark, monkeypatch):
    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", "bots/mine.py/sandbox")
    status, out, err = command("xmanager --strategies bots", GIVEN)
    assert (status, out, mark.exists()) == (2, "", False)
    assert "Set GAMESITE_SANDBOX_DIR" in err


@pytest.mark.parametrize("options", [[], ["--seed", "1"], ["--strategies", "bots"]])
def test_house_strategies_need_nothing_of_the_sandbox(mark, options):
    program = (
        "import sys; from games.trains.harnesses.xmanager import main\n"
        "assert main() == 0; print(*sys.modules)"
    )
    given = GIVEN.replace(b"Mine", b"Planner")
    loaded = subprocess.check_output([sys.executable, "-c", program, *options], input=given).split()
    assert not {b"games.sandbox.building", b"wasmtime", b"subprocess"} & {*loaded}
    assert (b"games.trains.plugins" in loaded) == ("--strategies" in options)


@pytest.mark.parametrize(
    ("encoding", "word"), [("cp1251", "Мой"), ("latin-1", "Zürich"), ("shift_jis", "表示")]
)
@pytest.mark.parametrize("option", ["--sandbox", "--no-sandbox"])
def test_a_coding_line_is_heeded_in_a_file_and_its_helper(
    command, tmp_path, encoding, word, option
):
    heading = f"#!/usr/bin/python\r\n# -*- coding: {encoding} -*-\r\nWORD = '{word}'\r\n"
    (tmp_path / "_words.py").write_bytes(heading.encode(encoding))
    source = f"{heading}import _words\nraise ValueError(WORD + _words.WORD)"
    (tmp_path / "mine.py").write_bytes(source.encode(encoding))
    err = command(f"xref --explain {option} --strategies {tmp_path}", GIVEN).err
    assert f"mine.py, line 5: ValueError: {word}{word}" in err
