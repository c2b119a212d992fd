"""SmartGuy, who suggests what to guess next."""

import string
from collections.abc import Sequence
from itertools import permutations

from games.bulls_and_cows.rules import CODE_LENGTH, Turn, answer


class SmartGuy:
    def suggest(self, history: Sequence[Turn]) -> str:
        """The lowest code that fits every answer so far."""
        for code in map("".join, permutations(string.digits, CODE_LENGTH)):
            if all(str(answer(code, guess)) == str(given) for guess, given in history):
                return code
        raise ValueError("No secret fits all of these answers.")
