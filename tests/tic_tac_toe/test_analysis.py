from itertools import pairwise

import pytest

from games.tic_tac_toe.analysis import Value, Verdict, cell_values
from games.tic_tac_toe.review import Fault, review
from games.tic_tac_toe.rules import Board, Mark
from tests.tic_tac_toe.pictures import board

LOST, RISKED, MISSED = Fault.LOST_THE_GAME, Fault.RISKED_A_LOSS, Fault.MISSED_A_WIN


def values(picture):
    return {cell: str(value) for cell, value in cell_values(board(picture)).items()}


def test_every_opening_draws():
    assert values("... ... ...") == dict.fromkeys(range(1, 10), "tie in 5")


def test_values_count_the_winners_moves():
    lost = "loss in 1"
    assert values("XX. OO. ...") == {3: "win in 1", 6: "tie in 3", 7: lost, 8: lost, 9: lost}
    assert values("XO. ... ...")[5] == "win in 3"
    assert values("X.. .O. ..X")[3] == "loss in 2"


def test_a_finished_game_has_no_values():
    assert values("XXX OO. ...") == {}


def test_quick_wins_and_slow_losses_rank_higher():
    loss, tie, win = Verdict.LOSS, Verdict.TIE, Verdict.WIN
    worst_first = [Value(loss, 2), Value(loss, 4), Value(tie, 9), Value(win, 3), Value(win, 1)]
    assert all(worse.merit < better.merit for worse, better in pairwise(worst_first))


def steps(cells, winner):
    return review(Board(tuple(map(int, cells))), winner)


@pytest.mark.parametrize(
    ("cells", "winner", "faults"),
    [
        pytest.param("12539", Mark.X, {2: LOST}, id="lost long before the end"),
        pytest.param("513746829", None, {}, id="a faultless tie"),
        pytest.param("1235", Mark.X, {2: RISKED, 3: MISSED}, id="a level game resigned"),
        pytest.param("123578", Mark.O, {2: RISKED, 3: MISSED, 5: LOST}, id="the tables turned"),
        pytest.param("12345", Mark.X, {2: RISKED, 3: MISSED, 4: LOST}, id="lost twice"),
        pytest.param("52", Mark.X, {2: LOST}, id="a lost game resigned"),
        pytest.param("52", Mark.O, {2: RISKED}, id="a won game resigned"),
    ],
)
def test_a_review_finds_the_faults(cells, winner, faults):
    assert {step.number: step.fault for step in steps(cells, winner) if step.fault} == faults


def test_a_step_knows_its_move_and_the_best_ones():
    step = steps("12539", Mark.X)[1]
    assert (step.number, step.mark, step.cell) == (2, Mark.O, 2)
    assert (str(step.value), step.best_cells) == ("loss in 3", [5])
