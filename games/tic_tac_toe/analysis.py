"""What each move leads to, if both sides play their best from then on."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from games.common.phrases import phrase
from games.tic_tac_toe.rules import Board


class Verdict(IntEnum):
    LOSS = -1
    TIE = 0
    WIN = 1


_VALUES = {
    # Translators: As "mate in 2". These three must fit in a cell of the board.
    Verdict.WIN: phrase("win in %(moves)s"),
    Verdict.TIE: phrase("tie in %(moves)s"),
    Verdict.LOSS: phrase("loss in %(moves)s"),
}


class Value(NamedTuple):
    """A move's worth to the side that makes it."""

    verdict: Verdict
    turns: int  # Of both sides, from this move to the end of the game.

    def __str__(self) -> str:
        return _VALUES[self.verdict].fill(moves=self.moves)

    @property
    def moves(self) -> int:
        """People count one side's moves only, as in "mate in 2"."""
        return (self.turns + 1) // 2

    @property
    def merit(self) -> tuple[int, int]:
        """Higher is better: win soon, and lose late."""
        return self.verdict, -self.verdict * self.turns


def cell_values(board: Board) -> dict[int, Value]:
    """The value of each free cell to the side whose turn it is."""
    return {cell: _value_of_last_move(in_order(board.play(cell))) for cell in board.legal_moves}


@cache
def _value_of_last_move(board: Board) -> Value:
    if outcome := board.outcome:
        return Value(Verdict.WIN if outcome.winner else Verdict.TIE, 1)
    reply = max(cell_values(board).values(), key=lambda value: value.merit)
    return Value(Verdict(-reply.verdict), reply.turns + 1)


def in_order(board: Board) -> Board:
    """One board for all the ways to reach a position, so that only 5,478 are ever solved."""
    moves = list(board.moves)
    moves[::2], moves[1::2] = sorted(moves[::2]), sorted(moves[1::2])
    return Board(tuple(moves))
