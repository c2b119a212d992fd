"""Good guesses, found quickly by looking two guesses ahead and estimating the rest."""

import numpy as np

from games.bulls_and_cows.smart_guy.codes import CODES, MISSES, Marks, weigh

_MAX_SHORTLIST = 30

# Costs are whole hundredths, so that equal splits tie exactly.
_GUESS = 100
# Close to what the book needs: each doubling of the secrets adds a third of a guess a game.
_SIZES = np.arange(len(CODES) + 1)
_USUAL_COST = np.rint(_SIZES * (118 + 47 * np.log(_SIZES.clip(1)))).astype(np.int32)
_USUAL_COST[1] = _GUESS


def shortlist(marks: Marks) -> list[int]:
    """The most promising guesses, best first. Of those that split alike, only one is listed."""
    _, ranked = np.unique(weigh(marks, _USUAL_COST), return_index=True)
    guesses: list[int] = ranked[: min(len(marks), _MAX_SHORTLIST)].tolist()
    return sorted(guesses, key=lambda guess: _cost_after(guess, marks))


def _cost_after(guess: int, marks: Marks) -> int:
    parts = (marks[marks[:, guess] == miss] for miss in MISSES)
    return sum(
        _GUESS * len(part) + int(weigh(part, _USUAL_COST).min()) for part in parts if len(part)
    )
