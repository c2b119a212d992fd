"""Our wrong versions of `answer`, which a student's tests must catch.

None enters the sandbox. We note what the tests ask, and dictate a version's outcomes for just those
calls. So every version looks alike from inside, and each keeps the student's own messages.
"""

from collections.abc import Callable, Mapping

from games.bulls_and_cows import rules
from games.bulls_and_cows.exercises.kata.testing import Call, Outcome
from games.bulls_and_cows.rules import CODE_LENGTH

Outcomes = dict[Call, Outcome]

_TOO_SHORT, _TOO_LONG = "The guess is too short.", "The guess is too long."
# Each takes the secret, the guess, and the right bulls and cows.
_MISCOUNTS: dict[str, Callable[[str, str, int, int], Outcome]] = {
    "no bulls": lambda secret, guess, bulls, cows: [0, cows],
    "no cows": lambda secret, guess, bulls, cows: [bulls, 0],
    "swapped": lambda secret, guess, bulls, cows: [cows, bulls],
    "bulls as cows": lambda secret, guess, bulls, cows: [bulls, bulls + cows],
    "skips first": lambda secret, guess, bulls, cows: [bulls - (secret[0] == guess[0]), cows],
    "skips last": lambda secret, guess, bulls, cows: [bulls - (secret[-1] == guess[-1]), cows],
    "one cow": lambda secret, guess, bulls, cows: [bulls, min(cows, 1)],
    "refuses zero": lambda secret, guess, bulls, cows: (
        _TOO_SHORT if "0" in (secret[0], guess[0]) else [bulls, cows]
    ),
}


def right_version(own: Mapping[Call, Outcome]) -> Outcomes:
    """It leaves out the calls on which the kata is silent, such as a guess with a letter."""
    right: Outcomes = {}
    for (secret, guess), outcome in own.items():
        if len(guess) != CODE_LENGTH:
            ours = _TOO_SHORT if len(guess) < CODE_LENGTH else _TOO_LONG
            right[secret, guess] = outcome if isinstance(outcome, str) else ours
        elif _is_code(secret) and _is_code(guess):
            right[secret, guess] = list(rules.answer(secret, guess))
    return right


def wrong_versions(right: Outcomes) -> dict[str, Outcomes]:
    """By the name of their mistake."""
    counted = {call: counts for call, counts in right.items() if isinstance(counts, list)}
    short = [call for call in right if len(call[1]) < CODE_LENGTH]
    long = [call for call in right if len(call[1]) > CODE_LENGTH]
    changes: dict[str, Outcomes] = {
        name: {call: miscount(*call, *counts) for call, counts in counted.items()}
        for name, miscount in _MISCOUNTS.items()
    }
    changes["takes short"] = {call: [0, 0] for call in short}
    changes["takes long"] = {call: [0, 0] for call in long}
    changes["one message"] = dict.fromkeys(short + long, right[short[0]]) if short else {}
    return {name: right | changed for name, changed in changes.items()}


def _is_code(text: str) -> bool:
    try:
        return rules.read_code(text) == text
    except rules.InvalidCode:
        return False
