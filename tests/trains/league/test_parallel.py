"""Games in child processes are the games of this process, whatever happens to a child."""

import os
import signal
from random import Random

from games.common import processes
from games.trains import league, roster
from games.trains.generator import random_map
from games.trains.plugins.sandbox import Code
from tests.trains.league.test_xleague import DICE
from tests.trains.test_sandbox import on_each_turn

MAP = random_map(Random(1))
PLAN = league.League(MAP, [("Ann", "Quick"), ("Bob", "Slow"), ("Cy", "Buy-Now")], 2, seed=1)
BOTS = {
    "Quick": Code("quick.py", DICE.encode()),
    "Slow": Code("slow.py", on_each_turn("sum(range(20_000))").encode()),
}


def test_a_killed_child_costs_no_game_and_the_slow_bot_shows():
    victims = [processes.call(os.getpid)]
    played = league.play_games(
        PLAN, BOTS, [4, 1], lambda: victims and os.kill(victims.pop(), signal.SIGKILL)
    )
    with roster.player_factory(MAP, "written", BOTS) as new_player:
        assert [game.table for game in played] == [PLAN.game(n, new_player) for n in (4, 1)]
    assert not victims
    assert set(played[0].work) == {"Ann", "Bob"}
    assert played[1].work["Bob"] > 2 * played[1].work["Ann"] > 0


def test_a_game_takes_the_same_work_in_a_new_child_as_in_a_used_one():
    processes.stop_idle()
    first, again = league.play_games(PLAN, BOTS, [0, 0])
    assert first == again


def test_it_stops_after_the_game_in_which_the_time_runs_out():
    assert len(league.play_games(PLAN, BOTS, range(6), seconds=0)) == 1


def test_a_trusted_plug_in_has_our_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("A_SETTING", "on")
    (file := tmp_path / "mine.py").write_text(on_each_turn("os.environ['A_SETTING']"))
    [played] = league.play_games(PLAN, {"Quick": file, "Slow": file}, [0])
    assert played.table.ejections == ()
    assert played.work["Ann"] > 0
