"""The rules of Bulls and Cows. Codes are text throughout, since one may start with 0."""

import string
import unicodedata
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from games.common.phrases import joined, phrase, plural
from games.common.refusal import Refusal

CODE_LENGTH = 4


class InvalidCode(Refusal):
    """A guess or a secret that is not four different digits."""


class GuessTooShort(InvalidCode):
    pass


class GuessTooLong(InvalidCode):
    pass


class GuessNotDigits(InvalidCode):
    pass


class GuessRepeatsDigit(InvalidCode):
    pass


class GameOver(Refusal):
    def __init__(self) -> None:
        super().__init__(phrase("This game is over."))


class Answer(NamedTuple):
    bulls: int
    cows: int

    def __str__(self) -> str:
        return self.signs

    @property
    def signs(self) -> str:
        return "+" * self.bulls + "-" * self.cows

    @property
    def words(self) -> str:
        # Translators: As in "1 bull, no cows", under a guess on a phone. Keep all four short.
        bulls = plural("%(count)s bull", "%(count)s bulls", count=self.bulls)
        cows = plural("%(count)s cow", "%(count)s cows", count=self.cows)
        return joined(
            ", ",
            [bulls if self.bulls else phrase("no bulls"), cows if self.cows else phrase("no cows")],
        )

    @property
    def wins(self) -> bool:
        return self.bulls == CODE_LENGTH


class Turn(NamedTuple):
    guess: str
    answer: Answer


class Adviser(Protocol):
    def suggest(self, history: Sequence[Turn], /) -> str: ...


def read_code(typed: str) -> str:
    """The code in what someone typed. Spaces are ignored, and any script's digits count."""
    characters = "".join(typed.split())
    if not all(character.isdecimal() for character in characters):
        raise GuessNotDigits(phrase("That is not all digits: use only 0 to 9."))
    code = "".join(str(unicodedata.decimal(character)) for character in characters)
    if len(code) < CODE_LENGTH:
        raise GuessTooShort(
            phrase("That is too short: it needs 4 digits, and has %(length)s.", length=len(code))
        )
    if len(code) > CODE_LENGTH:
        raise GuessTooLong(
            phrase("That is too long: it needs 4 digits, and has %(length)s.", length=len(code))
        )
    if len(set(code)) < CODE_LENGTH:
        raise GuessRepeatsDigit(phrase("That has a repeated digit: all 4 must be different."))
    return code


def random_secret(random: Random) -> str:
    return "".join(random.sample(string.digits, CODE_LENGTH))


def answer(secret: str, guess: str) -> Answer:
    bulls = sum(hidden == guessed for hidden, guessed in zip(secret, guess, strict=True))
    return Answer(bulls, cows=len(set(secret) & set(guess)) - bulls)


class Game:
    def __init__(self, secret: str) -> None:
        self.secret = read_code(secret)
        self.history: list[Turn] = []
        self.gave_up = False

    @property
    def won(self) -> bool:
        return bool(self.history) and self.history[-1].answer.wins

    @property
    def is_over(self) -> bool:
        return self.won or self.gave_up

    def guess(self, typed: str) -> Answer:
        self._require_unfinished()
        code = read_code(typed)
        self.history.append(Turn(code, answer(self.secret, code)))
        return self.history[-1].answer

    def give_up(self) -> None:
        self._require_unfinished()
        self.gave_up = True

    def ask_for_help(self, adviser: Adviser) -> str:
        self._require_unfinished()
        return adviser.suggest(list(self.history))

    def _require_unfinished(self) -> None:
        if self.is_over:
            raise GameOver
