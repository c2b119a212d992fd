from collections.abc import Mapping, Sequence
from typing import Any

from django import template

from games.bulls_and_cows import rules
from games.bulls_and_cows.information import secrets_left
from games.bulls_and_cows.rules import Answer, Turn

register = template.Library()


@register.inclusion_tag("bulls_and_cows/exercises/guessing.html#game")
def bot_game(calls: Sequence[Mapping[str, Any]], *, is_timed: bool = False) -> dict[str, Any]:
    """A bot's guesses on the board. The first that could not have been the secret says why."""
    history = [Turn(call["guess"], Answer(*call["answer"])) for call in calls if "guess" in call]
    rows = [dict(call) for call in calls]
    secrets = secrets_left([])
    for row, turn in zip(rows, history, strict=False):
        secrets = secrets.after(turn)
        row |= {"turn": turn, "left": len(secrets)}
    return {"rows": rows, "clash": _first_clash(history), "is_timed": is_timed}


def _first_clash(history: Sequence[Turn]) -> dict[str, Any] | None:
    for count, turn in enumerate(history):
        for earlier in history[:count]:
            if (answer := rules.answer(turn.guess, earlier.guess)) != earlier.answer:
                return {"number": count + 1, "earlier": earlier, "answer": answer}
    return None
