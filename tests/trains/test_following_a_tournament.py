"""--explain, --record and the progress line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from games.trains import manager
from games.trains.harnesses import progress
from games.trains.storage.record import Record

TESTS = Path(__file__).parent / "Tests"
ONE_TABLE, TOO_SMALL, TWO_ROUNDS = (
    (TESTS / f"{number}-in.json").read_bytes() for number in (1, 2, 3)
)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["xmanager", "xref"])
def test_explain_tells_the_story_and_leaves_the_output_alone(command, name):
    status, out, err = command(f"{name} --explain", ONE_TABLE)
    assert (status, out, "") == command(name, ONE_TABLE)
    for part in ("Cleo made an illegal move", "Ben scores 5", "Ben wins."):
        assert part in err
    assert "need 17 destinations" in command("xmanager --explain", TOO_SMALL).err


def test_explain_tells_of_ejections_at_no_table(command):
    given = ONE_TABLE.replace(b'"Cheat"', b'"player-bad-start"')
    assert "Cleo ran out of time when asked for a map" in command("xmanager --explain", given).err
    for strategy in (b'"Hold-10"', b'"Buy-Now"'):
        given = given.replace(strategy, b'"player-bad-start"')
    assert "nobody proposed a map" in command("xmanager --explain", given).err


def test_a_record_holds_the_run(command):
    line = "xmanager --seed 5 --rules course-reference"
    assert command(f"{line} --record cup.jsonl.gz", TWO_ROUNDS) == command(line, TWO_ROUNDS)
    with Path("cup.jsonl.gz").open("rb") as file:
        record = Record("cup", file)
        assert record.header[:3] == ("cup", "course-reference", 5)
        assert len(list(record.tables())) == 4


@pytest.mark.parametrize("file", ["nowhere/cup.jsonl.gz", "."])
def test_a_record_that_cannot_be_written_is_refused_before_playing(command, file):
    status, out, err = command(f"xmanager --explain --record {file}", ONE_TABLE)
    assert (status, out) == (2, "")
    assert f"cannot write {file}" in err
    assert "Round 1" not in err


def test_a_run_that_is_stopped_leaves_an_earlier_record_alone(command, monkeypatch, tmp_path):
    (earlier := tmp_path / "cup").write_text("earlier")
    monkeypatch.setattr(manager, "TURN_LIMIT", 200)
    assert command("xmanager --record cup", TWO_ROUNDS).status == 2
    assert (list(tmp_path.iterdir()), earlier.read_text()) == ([earlier], "earlier")


def test_a_long_run_shows_progress_only_on_a_terminal(command, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    assert command("xmanager", TWO_ROUNDS).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    err = command("xmanager", TWO_ROUNDS).err
    assert err.startswith("\rRound 1: table 1 of 2")
    assert err.endswith(" \r")


def test_a_closed_pipe_and_an_ascii_console_give_no_traceback():
    program = "import sys; from games.trains.harnesses.xmanager import main; sys.exit(main())"
    closed, output = os.pipe()
    os.close(closed)
    finished = subprocess.run(
        [sys.executable, "-c", program, "--explain"],
        input=ONE_TABLE,
        stdout=output,
        stderr=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    os.close(output)
    assert finished.returncode == 141
    assert finished.stderr.splitlines()[-1] == b"Winners: Ben"


def test_explain_lists_cheaters_apart_from_time_outs(command):
    given = ONE_TABLE.replace(b'"Hold-10"', b'"player-bad-pick"')
    _, out, err = command("xmanager --explain", given)
    assert "Cheaters: Cleo\nCrashed or timed out: Ada\n" in err
    assert out == '[["Ben"], ["Ada", "Cleo"]]\n'


@pytest.mark.parametrize("name", ["xmanager", "xref"])
def test_a_direction_control_reaches_the_result_but_not_the_terminal(command, name):
    _, out, err = command(f"{name} --explain", ONE_TABLE.replace(b"Ben", "B\u202een".encode()))
    assert r"B\u202een" in out
    assert r"B\u202een wins." in err
    assert "\u202e" not in err
