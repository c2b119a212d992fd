"""The computer opponent. Its levels differ only in how far ahead they look."""

from enum import StrEnum

from games.common.phrases import phrase_in
from games.tic_tac_toe.analysis import Value, Verdict, cell_values
from games.tic_tac_toe.rules import Board


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Level.EASY: phrase_in("computer’s level", "easy"),
    Level.MEDIUM: phrase_in("computer’s level", "medium"),
    Level.PERFECT: phrase_in("computer’s level", "perfect"),
}

# Easy completes its own line, medium also blocks the other side's, and perfect sees to the end.
_TURNS_SEEN = {Level.EASY: 1, Level.MEDIUM: 2, Level.PERFECT: 9}
_UNCLEAR = Value(Verdict.TIE, 0)


def choices(board: Board, level: Level) -> list[int]:
    """The cells that look best at this level, and equally so."""
    merits = {
        cell: (value if value.turns <= _TURNS_SEEN[level] else _UNCLEAR).merit
        for cell, value in cell_values(board).items()
    }
    best = max(merits.values())
    return [cell for cell, merit in merits.items() if merit == best]
