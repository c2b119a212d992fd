"""SmartGuy's advice, in the game's terms. NumPy is loaded only when someone first asks."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from games.bulls_and_cows.rules import Answer, Game, Turn, answer, read_code
from games.bulls_and_cows.smart_guy import book
from games.common.refusal import Refusal

History = Sequence[tuple[str, Answer | str]]  # An answer may be given as its signs: "+--".


class InvalidAnswer(Refusal):
    def __init__(self, guess: str, signs: str) -> None:
        super().__init__(
            f"“{signs}” is not an answer to {guess}: "
            "use up to 4 signs, + for each bull and - for each cow."
        )


class NoSecretFits(Refusal):
    def __init__(self) -> None:
        super().__init__("No secret fits all of these answers: at least one of them is wrong.")


class Advice(NamedTuple):
    guess: str
    secrets: tuple[str, ...]  # All that remain, in rising order.
    split: Mapping[Answer, int]  # How many would give each answer: most bulls, then cows, first.
    is_optimal: bool  # Proven: no other guess needs fewer guesses on average.

    @property
    def could_be_secret(self) -> bool:
        return self.guess in self.secrets


class SmartGuy:
    """Aims at the fewest guesses on average. The same history always gets the same advice."""

    def suggest(self, history: History) -> str:
        return self.advise(history).guess

    def advise(self, history: History) -> Advice:
        return _advise(_read(history))

    def guesses_for(self, secret: str) -> tuple[str, ...]:
        """His own game against this secret, ending with the guess that wins."""
        game = Game(secret)
        while not game.won:
            game.guess(game.ask_for_help(self))
        return tuple(turn.guess for turn in game.history)


def remaining_secrets(history: History) -> tuple[str, ...]:
    """The secrets that fit every answer, in rising order: none if the answers contradict."""
    from games.bulls_and_cows.smart_guy import codes

    return tuple(codes.CODES[secret] for secret in codes.fitting(_read(history)))


def _read(history: History) -> tuple[Turn, ...]:
    """The turns without repeats, which tell nothing and would lose the book's line."""
    return tuple(dict.fromkeys(_read_turn(guess, str(given)) for guess, given in history))


def _read_turn(guess: str, signs: str) -> Turn:
    if not re.fullmatch(r"[+-]{0,4}", signs):
        raise InvalidAnswer(guess, signs)
    return Turn(read_code(guess), Answer(signs.count("+"), signs.count("-")))


@lru_cache(maxsize=2048)
def _advise(history: tuple[Turn, ...]) -> Advice:
    from games.bulls_and_cows.smart_guy import codes, search

    fitting = codes.fitting(history)
    if not fitting.size:
        raise NoSecretFits
    from_book = book.look_up(history)
    guess, is_optimal = (from_book, True) if from_book else search.choose(tuple(fitting.tolist()))
    secrets = tuple(codes.CODES[secret] for secret in fitting)
    split = sorted(Counter(answer(secret, guess) for secret in secrets).items(), reverse=True)
    return Advice(guess, secrets, MappingProxyType(dict(split)), is_optimal)
