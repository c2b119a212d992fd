import pytest

from games.common.refusal import Refusal
from games.tic_tac_toe.rules import LINES, Board, Mark, Outcome
from tests.tic_tac_toe.pictures import board


def test_x_moves_first_and_turns_alternate():
    assert [Board().turn, Board().play(5).turn, Board().play(5).play(1).turn] == ["X", "O", "X"]


def test_each_mark_has_an_other():
    assert (Mark.X.other, Mark.O.other) == (Mark.O, Mark.X)


def test_marks_are_where_they_were_played():
    assert [Board().play(2).play(3).mark_at(cell) for cell in (1, 2, 3)] == [None, "X", "O"]


def test_legal_moves_are_the_free_cells_until_the_end():
    assert board("XO. .X. ..O").legal_moves == (3, 4, 6, 7, 8)
    assert board("XXX OO. ...").legal_moves == ()


@pytest.mark.parametrize("line", LINES)
def test_every_line_wins(line):
    a, b, *_ = (cell for cell in range(1, 10) if cell not in line)
    assert Board((line[0], a, line[1], b, line[2])).outcome == Outcome(Mark.X, (line,))


@pytest.mark.parametrize(
    ("picture", "outcome"),
    [("XX. OOO X..", "O"), ("XOX XOO OXX", "tie"), ("XOX OXO OXX", "X"), ("XO. ... ...", "None")],
    ids=["O wins", "a tie", "a win with the last free cell", "unfinished"],
)
def test_outcomes(picture, outcome):
    assert str(board(picture).outcome) == outcome


def test_one_move_can_complete_two_lines():
    assert board("XOX OXO XOX").outcome.lines == ((1, 5, 9), (3, 5, 7))


@pytest.mark.parametrize(
    ("picture", "cell", "error"),
    [
        ("X.. ... ...", 1, "Cell 1 is taken"),
        ("X.. ... ...", 0, "no cell 0"),
        ("X.. ... ...", 10, "no cell 10"),
        ("XXX OO. ...", 6, "game is over"),
    ],
)
def test_refused_moves(picture, cell, error):
    with pytest.raises(Refusal, match=error):
        board(picture).play(cell)
