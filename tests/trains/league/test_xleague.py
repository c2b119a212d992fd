import csv
import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from games.trains.generator import random_map
from games.trains.input.writing import map_to_text, players_to_text

MAP = map_to_text(random_map(Random(1))).encode()
PLAYERS = [("Ann", "Planner"), ("=Bob", "Buy-Now"), ("Cy", "Hold-10"), ("Di", "Cheat")]
FIVE = MAP + players_to_text([*PLAYERS, ("Ed", "Buy-Now")]).encode()
PROGRAM = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background ignores it.
from games.trains.harnesses.xleague import main
exit(main())
"""
XLEAGUE = [sys.executable, "-c", PROGRAM]
DICE = """
import random
from games.trains.rules import legal_actions
from games.trains.strategies.buy_now import BuyNow
class Dice(BuyNow):
    def play(self, state):
        return random.choice(legal_actions(self.map, state))
"""
PLANNER = "from games.trains.strategies.planner import Planner\nclass Mine(Planner): pass"


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "dice.py").write_text(DICE)
    (tmp_path / "mine.py").write_text(PLANNER)
    return tmp_path


def test_it_prints_the_standings_and_ignores_cards(command, tmp_path):
    line = f"xleague --seed 7 --deals 5 --jobs 1 --csv {tmp_path}/grades.csv"
    status, out, _ = command(line, FIVE + b'["red", "mauve"]')
    result = json.loads(out)
    standings = result.pop("standings")
    assert (status, result) == (0, {"seed": 7, "deals": 5, "games": 25})
    assert standings[0]["name"] == "Ann"
    assert standings[-1] | {"high": 0} == {
        "name": "Di",
        "strategy": "Cheat",
        "games": 13,
        "ejections": 13,
        "score": 0,
        "low": 0,
        "high": 0,
    }
    rows = list(csv.DictReader((tmp_path / "grades.csv").read_text("utf-8-sig").splitlines()))
    assert [float(row["Score"]) for row in rows] == [each["score"] for each in standings]
    assert "'=Bob" in [row["Name"] for row in rows]


def test_any_number_of_jobs_gives_one_result_and_another_seed_another(bots):
    given = MAP + players_to_text([*PLAYERS[1:], ("Ed", "Dice"), ("Flo", "Dice")]).encode()

    def printed(*options):
        line = [*XLEAGUE, "--strategies", bots, "--deals", "4", *options]
        return json.loads(subprocess.run(line, input=given, capture_output=True).stdout)

    alone = printed("--jobs", "1")
    assert printed("--jobs", "3", "--seed", str(alone["seed"])) == alone
    assert printed("--seed", str(alone["seed"] + 1))["standings"] != alone["standings"]


@pytest.mark.parametrize("line", ["xmanager --explain", "xref --explain"])
def test_the_seed_reaches_a_plug_ins_random(command, bots, line):
    given = MAP + players_to_text([("Ann", "Dice"), ("Bob", "Dice")]).encode()
    first, again = (command(f"{line} --seed 3 --strategies {bots}", given) for _ in range(2))
    assert (first, first.status) == (again, 0)


def test_with_no_players_every_file_is_entered(command, bots):
    out = command(f"xleague --deals 2 --seed 1 --jobs 1 --strategies {bots}", MAP).out
    assert [each["name"] for each in json.loads(out)["standings"]] == ["Mine", "Dice"]


def test_two_files_of_one_name_are_compared(command, tmp_path):
    for folder, source in [("new", PLANNER), ("old", DICE)]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "planner.py").write_text(source)
    line = (
        f"xleague --jobs 1 --seed 1 --compare {tmp_path}/new/planner.py {tmp_path}/old/planner.py"
    )
    _, out, err = command(f"{line} --deals 10", b"")
    assert (json.loads(out)["better"], json.loads(out)["deals_needed"]) == ("yes", None)
    assert err.startswith("Is New better than Old? Yes")
    assert "Not clear yet" in command(f"{line} --deals 1", MAP).err


@pytest.mark.parametrize(
    ("options", "given", "message"),
    [
        ("", MAP, "players: missing"),
        ("--deals 0", FIVE, "found 0; expected a whole number"),
        ("--deals 50000", FIVE, "the limit is 200,000"),
        ("--seats 9", FIVE, "from 2 to 8"),
        ("--csv /", FIVE, "cannot write /"),
        ("--compare no.py other.py", b"", "no.py: No such file"),
    ],
)
def test_a_refusal_names_its_cause(command, options, given, message):
    status, out, err = command(f"xleague {options}", given)
    assert (status, out) == (2, "")
    assert message in err


def on_a_terminal(*options):
    ours, theirs = pty.openpty()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": theirs}
    process = subprocess.Popen([*XLEAGUE, *options], **pipes, start_new_session=True)
    os.close(theirs)
    process.stdin.write(FIVE)
    process.stdin.close()
    return process, os.fdopen(ours, "rb", buffering=0)


def test_a_terminal_gets_a_table():
    process, terminal = on_a_terminal("--deals", "2", "--seed", "1")
    with process, terminal:
        assert process.wait() == 0
        shown = terminal.read(4096).decode()
    assert "95% interval" in shown
    assert "5  Di    Cheat" in shown


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_it_shows_progress_and_leaves_no_process_when_it_is_stopped(stop):
    process, terminal = on_a_terminal("--deals", "40000", "--jobs", "2")
    with process, terminal:
        while b"of 200,000" not in terminal.read(4096):
            pass
        threads = Path(f"/proc/{process.pid}/task").iterdir()
        jobs = [job for each in threads for job in (each / "children").read_text().split()]
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        assert process.wait() == (130 if stop == signal.SIGINT else -stop)
        assert (len(jobs), process.stdout.read()) == (2, b"")
        with suppress(OSError):  # A terminal ends only when every job that holds it has.
            while terminal.read(4096):
                pass
