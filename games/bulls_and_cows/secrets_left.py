"""The secrets that fit the answers so far, and how a guess splits them."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from games.bulls_and_cows.rules import Answer, Turn
from games.bulls_and_cows.smart_guy.codes import BULL, CODES, INDEX, WIN, Codes, marks_between

MAX_SAMPLED = 32


class SecretsLeft:
    def __init__(self, indexes: Codes) -> None:
        self.indexes = indexes  # In the list of all 5,040 codes, rising.

    def __len__(self) -> int:
        return len(self.indexes)

    def codes(self) -> list[str]:
        return [CODES[index] for index in self.indexes]

    def after(self, turn: Turn) -> "SecretsLeft":
        bulls, cows = np.divmod(self._marks(turn.guess), BULL)
        fits = (bulls == turn.answer.bulls) & (cows == turn.answer.cows)
        return self if fits.all() else SecretsLeft(self.indexes[fits])

    def split(self, guess: str) -> dict[Answer, int]:
        """How many would give each answer: most bulls, then most cows, first."""
        sizes = reversed(list(enumerate(np.bincount(self._marks(guess)).tolist())))
        return {Answer(*divmod(mark, BULL)): size for mark, size in sizes if size}

    @cached_property
    def usual_bits(self) -> float:
        """The bits that one of them can expect as a guess, averaged over an even sample."""
        count = min(len(self), MAX_SAMPLED)
        guesses = self.indexes[np.arange(count) * len(self) // count]
        # Each guess counts its answers in a range of its own, so that one pass counts them all.
        answers = marks_between(guesses, self.indexes) + np.arange(count)[:, None] * (WIN + 1)
        sizes = np.bincount(answers.ravel())
        sizes = sizes[sizes > 0]
        return float((sizes * np.log2(len(self) / sizes)).sum() / answers.size)

    def _marks(self, guess: str) -> NDArray[np.uint8]:
        return marks_between(np.array([INDEX[guess]]), self.indexes).ravel()


ALL_SECRETS = SecretsLeft(np.arange(len(CODES)))
