"""A look back at a game. It works from the guesses and answers alone, never from the secret."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from games.bulls_and_cows.rules import Adviser, Answer, Turn, answer
from games.bulls_and_cows.smart_guy import remaining_secrets

TURNS_JUDGED = 20  # Later turns show only the secrets left.
# Advice on many secrets is slow, so after the first turns it is given only on a few.
TURNS_ADVISED = 6
FEW_SECRETS = 12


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
    suggestion: str | None


def clashes(code: str, history: Sequence[Turn]) -> list[Clash]:
    return [
        Clash(number, turn, would_be)
        for number, turn in enumerate(history, start=1)
        if (would_be := answer(code, turn.guess)) != turn.answer
    ]


def review(
    history: Sequence[Turn], adviser: Adviser, helped_after: Container[int] = ()
) -> list[Step]:
    """The adviser hears just what it would have heard if the player had asked for help."""
    steps: list[Step] = []
    secrets = list(remaining_secrets([]))
    for played, turn in enumerate(history):
        before = len(secrets)
        secrets = [secret for secret in secrets if answer(secret, turn.guess) == turn.answer]
        step = Step(turn, before, len(secrets), [], None)
        if played < TURNS_JUDGED:
            step = _judge(step, history[:played], adviser, played in helped_after)
        steps.append(step)
    return steps


def _judge(step: Step, earlier: Sequence[Turn], adviser: Adviser, was_helped: bool) -> Step:
    is_quick = len(earlier) < TURNS_ADVISED or step.before <= FEW_SECRETS
    suggestion = adviser.suggest(earlier) if is_quick else None
    # The best guess is at times one that cannot be the secret, and that is no mistake.
    may_be_advice = suggestion == step.turn.guess if suggestion else was_helped
    mistakes = [] if may_be_advice else clashes(step.turn.guess, earlier)
    return step._replace(clashes=mistakes, suggestion=suggestion)
