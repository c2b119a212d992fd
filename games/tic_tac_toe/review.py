"""A finished game, judged move by move."""

from enum import StrEnum
from typing import NamedTuple

from games.common.phrases import phrase
from games.tic_tac_toe.analysis import Value, Verdict, cell_values
from games.tic_tac_toe.computer import Level, choices
from games.tic_tac_toe.rules import Board, Mark


class Fault(StrEnum):
    LOST_THE_GAME = "lost the game"
    RISKED_A_LOSS = "risked a loss"
    MISSED_A_WIN = "missed a win"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def remark(self) -> str:
        return _REMARKS[self]


_LABELS = {
    Fault.LOST_THE_GAME: phrase("Lost the game"),
    Fault.RISKED_A_LOSS: phrase("Risked a loss"),
    Fault.MISSED_A_WIN: phrase("Missed a win"),
}
_REMARKS = {
    Fault.LOST_THE_GAME: phrase("That lost the game."),
    Fault.RISKED_A_LOSS: phrase("That risked a loss."),
    Fault.MISSED_A_WIN: phrase("That missed a win."),
}


class Step(NamedTuple):
    before: Board
    cell: int
    fault: Fault | None

    @property
    def number(self) -> int:
        return len(self.before.moves) + 1

    @property
    def mark(self) -> Mark:
        return self.before.turn

    @property
    def value(self) -> Value:
        return cell_values(self.before)[self.cell]

    @property
    def best_cells(self) -> list[int]:
        return choices(self.before, Level.PERFECT)


def review(board: Board, winner: Mark | None) -> list[Step]:
    """The winner is given because a game can be resigned in any position."""
    steps = [_judge(Board(board.moves[:n]), cell) for n, cell in enumerate(board.moves)]
    # Only the last fault can have decided the game: the other side gave every earlier one back.
    last = next((step for step in reversed(steps) if step.fault), None)
    if last and last.fault is Fault.RISKED_A_LOSS and last.mark.other is winner:
        steps[last.number - 1] = last._replace(fault=Fault.LOST_THE_GAME)
    return steps


def _judge(before: Board, cell: int) -> Step:
    verdicts = {free: value.verdict for free, value in cell_values(before).items()}
    if verdicts[cell] is max(verdicts.values()):
        return Step(before, cell, None)
    is_lost = verdicts[cell] is Verdict.LOSS
    return Step(before, cell, Fault.RISKED_A_LOSS if is_lost else Fault.MISSED_A_WIN)
