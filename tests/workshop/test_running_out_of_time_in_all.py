"""Each test goes on from a stored slice of judging that has used up the time."""

import pytest

from games.bulls_and_cows.exercises.guessing.definition import BullsAndCows
from games.tic_tac_toe.exercise.definition import TicTacToe
from games.workshop.exercise import Verdict
from tests.workshop.judging import source


def out_of_time(exercise, **facts):
    so_far = Verdict(facts={"seconds": 121, **facts}, is_final=False)
    verdict = exercise.judge(source(exercise.starter), so_far, lambda: None)
    assert verdict.is_final
    return verdict


def test_a_tic_tac_toe_bot_reaches_no_goal():
    verdict = out_of_time(TicTacToe(), table={})
    assert not verdict.reached
    assert "more than 120 seconds for all the positions" in TicTacToe().say(verdict.problem)


@pytest.mark.parametrize(("games", "reached"), [(99, 0), (100, 3), (1099, 3)])
def test_a_guesser_keeps_the_goals_whose_games_it_finished(games, reached):
    exercise = BullsAndCows()
    verdict = out_of_time(exercise, counts=[5] * games, openings={})
    assert len(verdict.reached) == reached
    finding = verdict.missed["plans-ahead"] if reached else verdict.problem
    assert f"its 120 seconds after {games} games" in exercise.say(finding).replace(",", "")
