"""The rules of Tic-Tac-Toe. Cells are numbered 1 to 9 along the rows, and X moves first."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.common.phrases import phrase
from games.common.refusal import Refusal

CELLS = range(1, 10)
LINES = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7))

Line = tuple[int, int, int]


class Mark(StrEnum):
    X = "X"
    O = "O"  # noqa: E741

    @property
    def other(self) -> "Mark":
        return Mark.O if self is Mark.X else Mark.X


class Outcome(NamedTuple):
    winner: Mark | None
    lines: tuple[Line, ...] = ()  # One move can complete two.

    def __str__(self) -> str:
        return str(self.winner or "tie")


@dataclass(frozen=True)
class Board:
    moves: tuple[int, ...] = ()

    @property
    def turn(self) -> Mark:
        return Mark.O if len(self.moves) % 2 else Mark.X

    @property
    def legal_moves(self) -> tuple[int, ...]:
        return () if self.outcome else tuple(cell for cell in CELLS if cell not in self.moves)

    @property
    def outcome(self) -> Outcome | None:
        last_movers_cells = set(self.moves[::-2])
        if lines := tuple(line for line in LINES if last_movers_cells.issuperset(line)):
            return Outcome(self.turn.other, lines)
        return Outcome(None) if len(self.moves) == len(CELLS) else None

    def mark_at(self, cell: int) -> Mark | None:
        if cell not in self.moves:
            return None
        return Mark.O if self.moves.index(cell) % 2 else Mark.X

    def play(self, cell: int) -> "Board":
        if self.outcome:
            raise Refusal(phrase("This game is over."))
        if cell not in CELLS:
            raise Refusal(
                phrase("There is no cell %(cell)s. Choose one from 1 to 9.", cell=str(cell))
            )
        if cell in self.moves:
            raise Refusal(phrase("Cell %(cell)s is taken. Choose a free one.", cell=cell))
        return Board((*self.moves, cell))
