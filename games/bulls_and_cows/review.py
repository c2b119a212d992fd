"""A look back at a game. It works from the guesses and answers alone, never from the secret."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bulls_and_cows.rules import Adviser, Answer, Turn, answer
from games.bulls_and_cows.smart_guy import remaining_secrets


class Clash(NamedTuple):
    """A turn whose answer would have been another, if some code were the secret."""

    number: int
    turn: Turn
    would_be: Answer


class Step(NamedTuple):
    turn: Turn
    before: int
    after: int
    clashes: list[Clash]
    suggestion: str


def clashes(code: str, history: Sequence[Turn]) -> list[Clash]:
    return [
        Clash(number, turn, would_be)
        for number, turn in enumerate(history, start=1)
        if (would_be := answer(code, turn.guess)) != turn.answer
    ]


def review(history: Sequence[Turn], adviser: Adviser) -> list[Step]:
    steps: list[Step] = []
    secrets = list(remaining_secrets([]))
    for played, turn in enumerate(history):
        earlier, before = history[:played], len(secrets)
        secrets = [secret for secret in secrets if answer(secret, turn.guess) == turn.answer]
        # Advice is slow, and stays the same after a guess that ruled nothing out.
        unchanged = steps and steps[-1].before == before
        suggestion = steps[-1].suggestion if unchanged else adviser.suggest(earlier)
        steps.append(Step(turn, before, len(secrets), clashes(turn.guess, earlier), suggestion))
    return steps
