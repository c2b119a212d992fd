"""A position as text, for a link: `1234:1b2c,5678:0b1c`. A `+` in a link would read as a space."""

import re
from collections.abc import Sequence

from games.bulls_and_cows.information import secrets_left
from games.bulls_and_cows.rules import Answer, InvalidCode, Turn, read_code
from games.common.refusal import Refusal

MAX_TURNS = 200
EXAMPLE = "1234:1b2c"


def write(history: Sequence[Turn]) -> str:
    return ",".join(f"{guess}:{bulls}b{cows}c" for guess, (bulls, cows) in history)


def read(text: str) -> list[Turn]:
    """The turns, which some secret fits."""
    items = text.replace(",", " ").split()
    if len(items) > MAX_TURNS:
        raise Refusal(f"A position takes at most {MAX_TURNS} guesses, and this has {len(items)}.")
    history = [_read_turn(number, item) for number, item in enumerate(items, start=1)]
    secrets = secrets_left([])
    for number, turn in enumerate(history, start=1):
        if not (secrets := secrets.after(turn)):
            earlier = " after the earlier answers" if number > 1 else ""
            raise Refusal(
                f"Guess {number}: no secret gives {turn.guess} “{turn.answer.words}”{earlier}."
            )
    return history


def _read_turn(number: int, item: str) -> Turn:
    parts = re.fullmatch(r"(.*):(\d)b(\d)c", item, re.IGNORECASE)
    if not parts:
        raise Refusal(f"Guess {number}: write it with its bulls and cows, as in {EXAMPLE}.")
    try:
        return Turn(read_code(parts[1]), Answer(int(parts[2]), int(parts[3])))
    except InvalidCode as error:
        raise Refusal(f"Guess {number}: {error}") from None
