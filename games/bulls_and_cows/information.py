"""What guesses tell, in bits: one bit halves the secrets left. See docs/smart-guy.md.

Nothing here asks SmartGuy, whose search is too slow for all the games of a class.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log2
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from games.bulls_and_cows.rules import Turn

if TYPE_CHECKING:
    from games.bulls_and_cows.secrets_left import SecretsLeft

# The share of the usual bits that is full skill. SmartGuy's book goes as low as 0.896.
PAR = 0.85


class Rating(NamedTuple):
    """How good a guess is, before its answer is known."""

    expected_bits: float  # The entropy of its answers.
    could_be_secret: bool
    skill: float  # From 0 to 1.

    @property
    def is_contradiction(self) -> bool:
        """The best guess is at times one that cannot be the secret, and that is no mistake."""
        return not self.could_be_secret and self.skill < 1


class Outcome(NamedTuple):
    """What came of a guess."""

    rating: Rating
    before: "SecretsLeft"
    after: "SecretsLeft"

    @property
    def bits(self) -> float:
        return log2(len(self.before) / len(self.after))

    @property
    def luck(self) -> float:
        return self.bits - self.rating.expected_bits


def skill(history: Sequence[Turn]) -> float | None:
    """The average over the guesses after the first, which is as good as any other."""
    skills = [outcome.rating.skill for outcome in outcomes(history)[1:]]
    return fmean(skills) if skills else None


def contradictions(history: Sequence[Turn]) -> int:
    """How many guesses could not be the secret, and did not make up for it in bits."""
    return sum(outcome.rating.is_contradiction for outcome in outcomes(history))


def outcomes(history: Sequence[Turn]) -> list[Outcome]:
    """One for each turn. Some secret must fit all the answers."""
    found: list[Outcome] = []
    for turn in history:
        found.append(_outcome(found[-1].after if found else secrets_left([]), turn))
    return found


def secrets_left(history: Sequence[Turn]) -> "SecretsLeft":
    from games.bulls_and_cows.secrets_left import ALL_SECRETS  # NumPy is slow to load.

    secrets = ALL_SECRETS
    for turn in history:
        secrets = secrets.after(turn)
    return secrets


def rate(guess: str, secrets: "SecretsLeft") -> Rating:
    """A guess that may win has full skill. Any other must expect nearly as much as those."""
    split = secrets.split(guess)
    expected = sum(size * log2(len(secrets) / size) for size in split.values()) / len(secrets)
    if any(answer.wins for answer in split):
        return Rating(expected, could_be_secret=True, skill=1.0)
    share = expected / (PAR * secrets.usual_bits) if expected else 0.0
    return Rating(expected, could_be_secret=False, skill=min(share, 1.0))


@lru_cache(maxsize=4096)
def _outcome(secrets: "SecretsLeft", turn: Turn) -> Outcome:
    return Outcome(rate(turn.guess, secrets), secrets, secrets.after(turn))
