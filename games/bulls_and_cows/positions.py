"""A position as text, for a link: `1234:1b2c,5678:0b1c`. A `+` in a link would read as a space."""

import re
from collections.abc import Sequence

from games.bulls_and_cows.information import secrets_left
from games.bulls_and_cows.rules import Answer, InvalidCode, Turn, read_code
from games.common.phrases import phrase
from games.common.refusal import Refusal

MAX_TURNS = 200
EXAMPLE = "1234:1b2c"
_IMPOSSIBLE = phrase("Guess %(number)s: no secret gives %(guess)s “%(answer)s”.")
_AFTER_OTHERS = phrase(
    "Guess %(number)s: no secret gives %(guess)s “%(answer)s” after the earlier answers."
)


def write(history: Sequence[Turn]) -> str:
    return ",".join(f"{guess}:{bulls}b{cows}c" for guess, (bulls, cows) in history)


def read(text: str) -> list[Turn]:
    """The turns, which some secret fits."""
    items = text.replace(",", " ").split()
    if len(items) > MAX_TURNS:
        raise Refusal(
            phrase(
                "A position takes at most %(limit)s guesses, and this has %(length)s.",
                limit=MAX_TURNS,
                length=len(items),
            )
        )
    history = [_read_turn(number, item) for number, item in enumerate(items, start=1)]
    secrets = secrets_left([])
    for number, turn in enumerate(history, start=1):
        if not (secrets := secrets.after(turn)):
            refusal = _AFTER_OTHERS if number > 1 else _IMPOSSIBLE
            raise Refusal(refusal.fill(number=number, guess=turn.guess, answer=turn.answer.words))
    return history


def _read_turn(number: int, item: str) -> Turn:
    parts = re.fullmatch(r"(.*):(\d)b(\d)c", item, re.IGNORECASE)
    if not parts:
        raise Refusal(
            phrase(
                "Guess %(number)s: write it with its bulls and cows, as in %(example)s.",
                number=number,
                example=EXAMPLE,
            )
        )
    try:
        return Turn(read_code(parts[1]), Answer(int(parts[2]), int(parts[3])))
    except InvalidCode as error:
        raise Refusal(phrase("Guess %(number)s: %(error)s", number=number, error=error)) from None
