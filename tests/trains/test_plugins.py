"""Strategies from a folder: they play as house strategies do, and fail alone."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest

from games.trains import roster
from games.trains.input.writing import tournament_to_text
from games.trains.manager import Tournament
from games.trains.plugins import player, printing, process
from games.trains.wording import what_was_sent
from tests.servers import wait_for
from tests.trains.scenery import LINE, REDS

OPENING = """\
import os, sys, threading
from games.trains.strategies.buy_now import BuyNow
class Mine(BuyNow):
"""


@pytest.fixture
def started(monkeypatch):
    """Every process that the test starts. None may outlive it."""
    children = []
    start = process._start
    monkeypatch.setattr(process, "_start", lambda *a: children.append(start(*a)) or children[-1])
    yield children
    assert all(child.returncode is not None for child in children)


@pytest.fixture
def play(tmp_path, started):
    """Plays entrants of the class with this body, whose first line is line 4, and a house one."""

    def run(body, copies=1, strategy="Mine"):
        (tmp_path / "mine.py").write_text(OPENING + "    " + dedent(body), encoding="utf-8")
        entrants = [*((f"P{number}", strategy) for number in range(copies)), ("Ann", "Buy-Now")]
        with roster.open_players(entrants, LINE, plugins={"Mine": tmp_path / "mine.py"}) as players:
            tournament = Tournament(players, REDS[:60])
            return list(tournament.play()), tournament.outcome

    return run


def test_a_plug_in_plays_exactly_as_it_would_in_the_house(play):
    assert play("pass", copies=2) == play("pass", copies=2, strategy="Buy-Now")


@pytest.mark.parametrize(
    ("body", "call", "kind", "reason"),
    [
        ("def play(self state): pass", "setup", "crash", "mine.py, line 4: SyntaxError: "),
        ("pass\ndel Mine", "setup", "crash", "one subclass of Strategy, and has 0"),
        ("def play(s, _):\n        1 / 0", "play", "crash", "line 5: ZeroDivisionError: division"),
        ("def play(s, _): sys.exit()", "play", "crash", "line 4: SystemExit"),
        ("def play(s, _): os._exit(3)", "play", "crash", "ended its process, with status 3"),
        ("def play(s, _): input()", "play", "crash", "line 4: EOFError"),
        ("def play(s, _): raise OSError('\\0\\ud800')", "play", "crash", r"\u0000\ud800"),
        ("def play(s, state): state.rails = 99", "play", "crash", "AttributeError"),
        ("def keep(s, offered): return offered[:3]", "pick", "invalid answer", "Destination("),
        ("def play(s, _): pass", "play", "invalid answer", "None"),
        (
            "def play(s, _): return s.map.connections[0]._replace(first='\\0')",
            "play",
            "illegal move",
            r"\u0000 – B",
        ),
    ],
)
def test_a_failure_puts_only_that_player_out(play, body, call, kind, reason):
    _, outcome = play(body)
    (ejected,) = outcome.ejections
    assert (outcome.winners, ejected.call, ejected.kind) == (("Ann",), call, kind)
    assert reason in what_was_sent(ejected.fault)


@pytest.mark.parametrize(
    "loop",
    [
        "while True: print('again')",
        "10 ** 10 ** 10",  # never lets go of the interpreter's lock
        "import faulthandler as f; f.cancel_dump_traceback_later(); threading.Event().wait()",
    ],
)
def test_an_endless_loop_is_a_time_out(play, monkeypatch, capsys, loop):
    monkeypatch.setattr(player, "ANSWER_SECONDS", 0.3)
    (ejected,) = play(f"def play(self, state):\n        {loop}")[1].ejections
    assert (ejected.player, ejected.call, ejected.kind) == ("P0", "play", "time-out")
    assert capsys.readouterr().err.count("\n") <= printing.LINES_SHOWN + 1


def test_a_file_that_hangs_while_it_loads(play, monkeypatch, capsys):
    monkeypatch.setattr(player, "LOAD_SECONDS", 0.2)
    (ejected,) = play("while True: pass")[1].ejections
    assert what_was_sent(ejected.fault) == "mine.py was still loading after 0.2 s"
    assert 'mine.py", line 4' in capsys.readouterr().err


def test_printing_goes_to_standard_error_and_changes_nothing(play, capfd):
    _, outcome = play("print('one'); os.write(1, b'two\\x1b\\n'); print('three', file=sys.stderr)")
    assert outcome.ejections == ()
    assert capfd.readouterr() == ("", "mine.py| one\nmine.py| two\\u001b\nmine.py| three\n")


def test_many_entrants_share_few_processes_and_no_variables(play, started, tmp_path):
    (tmp_path / "_notes.py").write_text("games = []")
    body = "import _notes; _notes.games.append(1); assert _notes.games == [1]"
    assert play(body, copies=100)[1].ejections == ()
    assert len(started) == 8


def test_a_process_with_a_thread_left_running_is_not_used_again(tmp_path, started):
    (tmp_path / "mine.py").write_text(
        OPENING + "    threading.Thread(target=threading.Event().wait).start()"
    )
    with roster.open_players(
        [("Ann", "Mine")], LINE, plugins={"Mine": tmp_path / "mine.py"}
    ) as players:
        for _ in range(2):
            players["Ann"].setup(LINE, 45, ())
            players["Ann"].win(True)
        assert [child.returncode is None for child in started] == [False, True]


def test_a_machine_that_cannot_start_a_process_is_not_the_players_fault(
    command, tmp_path, monkeypatch
):
    (tmp_path / "mine.py").write_text(OPENING + "    pass")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    given = tournament_to_text(LINE, [("Ann", "Mine"), ("Bob", "Cheat")], REDS)
    status, out, err = command(f"xref --no-sandbox --strategies {tmp_path}", given.encode())
    assert (status, out) == (2, "")
    assert "Could not start a process for mine.py" in err


@pytest.mark.skipif(sys.platform == "win32", reason="uses a named pipe")
def test_an_endless_loop_does_not_outlive_a_killed_parent(tmp_path):
    os.mkfifo(lifeline := tmp_path / "lifeline")
    (tmp_path / "mine.py").write_text(
        f"{OPENING}    def play(self, state):\n"
        f"        os.write(os.open({str(lifeline)!r}, os.O_WRONLY), b'!'); 10 ** 10 ** 10"
    )
    program = "from games.trains.harnesses.xref import main; main()"
    line = [sys.executable, "-c", program, "--no-sandbox", "--strategies", tmp_path]
    with (
        os.fdopen(os.open(lifeline, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as sign,
        subprocess.Popen(line, stdin=subprocess.PIPE, text=True) as parent,
    ):
        parent.stdin.write(tournament_to_text(LINE, [("Ann", "Mine"), ("Bob", "Cheat")], REDS))
        parent.stdin.close()
        wait_for(lambda: sign.read(1))
        parent.kill()
        assert wait_for(lambda: sign.read(1) == b"")  # The pipe ends when its writer has died.
