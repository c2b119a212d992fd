"""A knock-out with sandboxed bots is played in a child, whose death costs nothing."""

import os
import signal
from random import Random

from games.common import processes
from games.trains.generator import random_map
from games.trains.plugins.sandbox import Code
from games.trains_site.tournaments.knockout.playing import KnockOut
from tests.trains.league.test_xleague import DICE
from tests.trains.scenery import REDS


def test_a_killed_child_costs_no_table_even_with_random_bots_and_no_seed():
    entrants = [(f"P{number}", "Dice") for number in range(24)]
    knock_out = KnockOut(entrants, random_map(Random(1)), REDS, "written", seed=None)
    child = processes.call(os.getpid)
    tables = knock_out.play({"Dice": Code.of(DICE)}, lambda: None)
    first = next(tables)
    os.kill(child, signal.SIGKILL)
    *early, final = first, *tables
    assert [(table.round, table.number) for table in early] == [(1, 1), (1, 2), (1, 3)]
    assert set(final.seats) == {name for table in early for name in table.winners}
    assert knock_out.outcome.winners == final.winners
