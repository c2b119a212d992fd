"""A look back at a game. It works from the guesses and answers alone, never from the secret."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bulls_and_cows.information import Outcome, outcomes
from games.bulls_and_cows.rules import Adviser, Answer, Turn, answer

TURNS_JUDGED = 20  # Later turns get no advice, and no list of the answers they contradict.
# Advice on many secrets is slow, so after the first turns it is given only on a few.
TURNS_ADVISED = 6
FEW_SECRETS = 12
TURNS_IN_BOOK = 2  # Their advice needs no search.
MAX_SEARCHED = 700  # Secrets, over all the positions of one review.


class Clash(NamedTuple):
    """A turn whose answer would have been another, if some code were the secret."""

    number: int
    turn: Turn
    would_be: Answer


class Step(NamedTuple):
    number: int
    turn: Turn
    outcome: Outcome
    position: Sequence[Turn]  # The earlier turns. Late in a long game, only those that narrow.
    clashes: list[Clash]
    suggestion: str | None

    @property
    def contradicted(self) -> list[int]:
        return [clash.number for clash in self.clashes]

    @property
    def is_pictured(self) -> bool:
        return self.number <= TURNS_JUDGED or self.outcome.bits > 0 or self.turn.answer.wins


def clashes(code: str, history: Sequence[Turn]) -> list[Clash]:
    return [
        Clash(number, turn, would_be)
        for number, turn in enumerate(history, start=1)
        if (would_be := answer(code, turn.guess)) != turn.answer
    ]


def review(history: Sequence[Turn], adviser: Adviser) -> list[Step]:
    """The adviser hears just what it would have heard if the player had asked for help."""
    steps: list[Step] = []
    narrowing: list[Turn] = []
    found = outcomes(history)
    advised = _advised_turns(found)
    for played, (turn, outcome) in enumerate(zip(history, found, strict=True)):
        earlier = history[:played]
        is_judged = played < TURNS_JUDGED
        suggestion = adviser.suggest(earlier) if played in advised else None
        shows_clashes = is_judged and suggestion != turn.guess
        steps.append(
            Step(
                number=played + 1,
                turn=turn,
                outcome=outcome,
                position=earlier if is_judged else narrowing,
                clashes=clashes(turn.guess, earlier) if shows_clashes else [],
                suggestion=suggestion,
            )
        )
        if outcome.bits:
            narrowing = [*narrowing, turn]
    return steps


def _advised_turns(found: Sequence[Outcome]) -> set[int]:
    """The turns, counted from 0, that there is time to advise on."""
    advised = set(range(TURNS_IN_BOOK))
    searched: set[int] = set()  # A position is known by its size, and is searched only once.
    for played, outcome in enumerate(found[TURNS_IN_BOOK:TURNS_JUDGED], start=TURNS_IN_BOOK):
        size = len(outcome.before)
        if size <= FEW_SECRETS:
            advised.add(played)
        elif played < TURNS_ADVISED and sum(searched | {size}) <= MAX_SEARCHED:
            advised.add(played)
            searched.add(size)
    return advised
