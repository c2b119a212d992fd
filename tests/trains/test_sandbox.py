"""Strategies in the sandbox: they play as anywhere else, reach nothing, and fail alone."""

import json
import socket
from pathlib import Path
from random import Random
from textwrap import dedent, indent

import pytest

from games import sandbox
from games.sandbox import building
from games.trains import roster, strategies
from games.trains.events import Fault
from games.trains.generator import random_map
from games.trains.input.writing import tournament_to_text
from games.trains.manager import Tournament
from games.trains.plugins import sandboxed
from games.trains.plugins.sandbox import Code
from games.trains.wording import what_was_sent
from tests.trains.scenery import LINE, REDS

OPENING = """\
import os, random, sys, time
from games.trains.strategies.buy_now import BuyNow
class Mine(BuyNow):
"""


def play(source, game_map=LINE, seed=None, copies=1, strategy="Mine"):
    entrants = [*((f"P{number}", strategy) for number in range(copies)), ("Ann", "Buy-Now")]
    plugins = {"Mine": Code("mine.py", source.encode())}
    with roster.open_players(entrants, game_map, plugins=plugins, seed=seed) as players:
        (table,) = Tournament(players, REDS[:60] if seed is None else None, seed=seed).play()
    return table


def on_each_turn(statements):
    """A bot that runs these, from line 5 on, before it moves."""
    body = indent(f"{dedent(statements)}\nreturn super().play(state)", " " * 8)
    return f"{OPENING}    def play(self, state):\n{body}"


@pytest.fixture
def little_fuel(monkeypatch):
    monkeypatch.setattr(sandboxed, "FUEL_A_SECOND", sandbox.FUEL_A_SECOND // 100)


@pytest.mark.parametrize("name", ["Planner", "Surveyor"])
def test_a_house_strategys_file_plays_unchanged_and_as_it_does_in_the_house(name):
    source = Path(strategies.__file__).with_name(f"{name.lower()}.py").read_text()
    game_map = random_map(Random(1))
    assert play(source, game_map, seed=1) == play("", game_map, seed=1, strategy=name)


@pytest.mark.parametrize(
    ("statements", "kind", "sent"),
    [
        ("return self.map.connections[0]._replace(first='X')", "illegal move", "X – B"),
        ("return 7", "invalid answer", "7"),
        ("1 / 0", "crash", "mine.py, line 5: ZeroDivisionError"),
        ("if True print()", "crash", "mine.py, line 5: SyntaxError"),
        ("input()", "crash", "line 5: EOFError"),
        ("import numpy", "crash", "line 5: ModuleNotFoundError"),
        ("self.play(state)", "crash", "RecursionError"),
        ("bytearray(200_000_000)", "crash", "line 5: MemoryError"),
        ("os._exit(3)", "crash", "mine.py stopped Python itself"),
        ("os.abort()", "crash", "mine.py stopped Python itself"),
        ("sys.modules['guest']._encode = lambda *_: 'x' * 10**6", "invalid answer", ""),
        ("time.sleep(3600)", "time-out", ""),
    ],
)
def test_a_failure_puts_only_that_player_out(statements, kind, sent):
    table = play(on_each_turn(statements))
    (ejected,) = table.ejections
    assert (table.winners, ejected.kind) == (("Ann",), kind)
    assert sent in what_was_sent(ejected.fault)


@pytest.mark.parametrize("loop", ["while True: pass", "10 ** 10 ** 8", "while True: print(1)"])
def test_an_endless_loop_runs_out_of_fuel(little_fuel, loop):
    (ejected,) = play(on_each_turn(loop)).ejections
    assert (ejected.kind, ejected.turn, ejected.fault.line) == ("time-out", 1, 5)


def test_slow_moves_use_up_the_games_fuel_on_the_same_turn_each_time(little_fuel, monkeypatch):
    monkeypatch.setattr(sandboxed, "GAME_SECONDS", 3)
    first, again = (play(on_each_turn("sum(range(60_000))")).ejections for _ in range(2))
    assert first == again
    assert (first[0].kind, first[0].turn > 2) == ("time-out", True)


def test_a_bot_finds_no_file_socket_or_variable(tmp_path, monkeypatch, capsys):
    (file := tmp_path / "secret").write_text("hidden")
    monkeypatch.setenv("A_SECRET", "hidden")
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = [
            f"open({str(file)!r}).read()",
            f"open({str(tmp_path / 'new')!r}, 'w')",
            "os.listdir('/')",
            "os.environ['A_SECRET']",
            f"__import__('_socket').socket().connect({server.getsockname()!r})",
        ]
        for attempt in attempts:
            (ejected,) = play(on_each_turn(f"print({attempt})")).ejections
            assert (ejected.kind, ejected.turn) == ("crash", 1)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "hidden" not in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [file]


def test_no_bot_sees_another_or_an_earlier_game():
    leaves_a_mark = OPENING + "    assert not hasattr(BuyNow, 'mark'); BuyNow.mark = 1"
    assert [play(leaves_a_mark, copies=2).ejections for _ in range(2)] == [(), ()]


def test_a_seed_repeats_a_game_with_random_moves_and_sets(capsys):
    source = on_each_turn("print(random.random(), *{'a', 'b', 'c', 'd'}, hash('a'))")
    printed = [play(source, seed=seed) and capsys.readouterr().err for seed in (1, 1, 2)]
    assert printed[0] == printed[1] != printed[2]


def test_a_decision_prints_only_so_much_and_a_traceback_is_still_shown(capsys):
    play(on_each_turn("print('é' * 100_000); {}['key']"))
    shown = capsys.readouterr().err
    assert shown.count("é") <= sandboxed.LIMITS.printed_bytes
    assert 'mine.py|   File "mine.py", line 5, in play' in shown
    assert "mine.py| KeyError: 'key'" in shown


def test_a_logger_goes_on_writing_and_leaves_room_for_a_traceback(capsys):
    log = "logging.warning('x' * 30_000 + 'y'); assert len(state.acquired) < 2"
    play("import logging; logging.basicConfig()\n" + on_each_turn(log))
    shown = capsys.readouterr().err
    assert (shown.count("mine.py| xxx") >= 3, "AssertionError" in shown) == (True, True)


def test_every_listed_module_works():
    uses = """
    import dataclasses, datetime, decimal, fractions, hashlib, re, statistics
    dataclasses.make_dataclass("Note", ["turn"])(1), re.match("a+", "aa"), hashlib.sha256(b"")
    statistics.mean([fractions.Fraction(1, 3)]), decimal.Decimal("1.5"), datetime.datetime.now()
    """
    source = f"from __future__ import annotations\nimport {', '.join(sandbox.MODULES)}\n"
    assert play(f"{source}{dedent(uses)}{OPENING}    pass").ejections == ()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots/_notes.py").write_text("WORD = 'helped'")
    (tmp_path / "bots/mine.py").write_text(
        f"{OPENING}    import _notes; print(_notes.WORD, sys.platform)"
    )
    return tmp_path / "bots"


GIVEN = tournament_to_text(LINE, [("Ann", "Mine"), ("Bob", "Cheat")], REDS).encode()


@pytest.mark.parametrize("line", ["xmanager", "xref", "xleague --deals 1 --jobs 1"])
def test_the_commands_give_a_file_its_helpers(command, folder, line):
    status, out, err = command(f"{line} --strategies {folder}", GIVEN)
    assert (status, "Ann" in json.dumps(json.loads(out))) == (0, True)
    assert "mine.py| helped wasi" in err


def test_without_a_sandbox_nothing_runs(command, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", str(tmp_path))
    monkeypatch.setattr(building, "_COMPONENTIZE", "exit(1)")
    status, out, err = command(f"xref --strategies {folder}", GIVEN)
    assert (status, out) == (2, "")
    assert "The sandbox could not be built" in err
    assert "helped" not in err


def test_a_private_bots_crash_tells_the_place_and_not_the_message():
    code = Code("bot.py", on_each_turn("raise KeyError('secret')").encode(), is_private=True)
    with roster.open_players(
        [("P", "Mine"), ("Ann", "Buy-Now")], LINE, plugins={"Mine": code}
    ) as players:
        (table,) = Tournament(players, REDS[:60]).play()
    assert table.ejections[0].fault == Fault(
        "exception", file="bot.py", line=5, exception="KeyError"
    )


def test_a_bot_can_print_an_objection(capsys):
    ask = "print(rules.objection((), state, self.map.connections[0]))"
    assert not play(on_each_turn(f"from games.trains import rules\n{ask}")).ejections
    assert "only acquire a connection that is on the map." in capsys.readouterr().err
