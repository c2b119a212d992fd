import pytest

from games.workshop.players import Player
from tests.workshop.judging import source


def answers(text, count, helpers=()):
    """From one Python, which restarts before each call."""
    replies = []
    with Player(source(text)._replace(helpers=helpers), "f", ()) as player:
        for _ in range(count):
            player.restart()
            replies.append(player.ask(seconds=1))
    assert not any(reply.problem for reply in replies)
    return [reply.value for reply in replies]


@pytest.mark.parametrize(
    "text",
    [
        "n = 0\ndef f():\n global n\n n += 1\n return n",
        "def f():\n global n\n n = globals().get('n', 0) + 1\n return n",
        "d = {'a': []}\ndef f():\n d['a'].append(0)\n return len(d['a'])",
        "def f(seen=[]):\n seen.append(0)\n return len(seen)",
        "def f():\n f.n += 1\n return f.n\nf.n = 0",
        "class C:\n n = 0\ndef f():\n C.n += 1\n return C.n",
        "class C:\n n = 0\n def f(self):\n  self.n += 1\n  return self.n\nf = C().f",
        "def g(n):\n def f():\n  nonlocal n\n  n += 1\n  return n\n return f\nf = g(0)",
        "g = (n for n in range(1, 9))\ndef f():\n return next(g)",
        "g = iter([1, 2, 3])\ndef f():\n return next(g)",
        "import functools\ng = functools.cache(list)\ndef f():\n g().append(0)\n return len(g())",
    ],
)
def test_nothing_is_kept_from_one_call_to_the_next(text):
    assert answers(text, 3) == [1, 1, 1]


@pytest.mark.parametrize("text", ["from kept import f", "def f():\n import kept\n return kept.f()"])
@pytest.mark.parametrize(
    "helper",
    [b"n = 0\ndef f():\n global n\n n += 1\n return n", b"def f(s=[]):\n s += [0]\n return len(s)"],
)
def test_nor_does_a_helper_keep_anything(text, helper):
    assert answers(text, 3, (("kept", helper),)) == [1, 1, 1]


@pytest.mark.parametrize(
    ("start", "value"),
    [
        ("import random", "random.random()"),
        ("import random; n = random.random()", "n"),
        ("import random", "random.seed() or random.random()"),
        ("import random; r = random.Random()", "r.random()"),
        ("import secrets", "secrets.token_hex()"),
        ("import os", "os.urandom(8).hex()"),
        ("from time import time", "time()"),
        ("from datetime import datetime", "datetime.now().timestamp()"),
    ],
)
def test_chance_and_the_clock_repeat(start, value):
    text = f"{start}\ndef f():\n return {value}"
    assert len({*answers(text, 2), *answers(text, 1)}) == 1


def test_a_file_that_keeps_nothing_is_not_run_again():
    text = """
from random import choice
import copy, rules
TABLE = {n: str(n) for n in range(100)}
class Search:
    def best(self): return choice(TABLE)
def f(): return Search().best()
"""
    helpers = (("rules", b"LINES = [1]\ndef won(): pass"), ("copy", b"n = 0"))
    with Player(source(text)._replace(helpers=helpers), "f", ()) as player:
        assert player.ask(seconds=1).value
        assert not player.has_changed()
