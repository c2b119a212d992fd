"""SmartGuy's advice, in the game's terms. NumPy is loaded only when someone first asks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from games.bulls_and_cows.rules import Answer, Game, Turn, answer, read_code
from games.common.refusal import Refusal

History = Sequence[tuple[str, Answer | str]]


class NoSecretFits(Refusal):
    def __init__(self) -> None:
        super().__init__("No secret fits all of these answers: at least one of them is wrong.")


class Advice(NamedTuple):
    guess: str
    secrets: tuple[str, ...]
    split: Mapping[Answer, int]
    is_optimal: bool

    @property
    def could_be_secret(self) -> bool:
        return self.guess in self.secrets


class SmartGuy:
    def suggest(self, history: History) -> str:
        return self.advise(history).guess

    def advise(self, history: History) -> Advice:
        return _advise(_read(history))

    def guesses_for(self, secret: str) -> tuple[str, ...]:
        game = Game(secret)
        while not game.won:
            game.guess(game.ask_for_help(self))
        return tuple(turn.guess for turn in game.history)


def remaining_secrets(history: History) -> tuple[str, ...]:
    from games.bulls_and_cows.smart_guy import codes

    return tuple(codes.CODES[s] for s in codes.fitting(_read(history)))


def _read(history: History) -> tuple[Turn, ...]:
    return tuple(
        Turn(read_code(guess), Answer(str(given).count("+"), str(given).count("-")))
        for guess, given in history
    )


@lru_cache(maxsize=1024)
def _advise(history: tuple[Turn, ...]) -> Advice:
    from games.bulls_and_cows.smart_guy import codes

    fitting = codes.fitting(history)
    if not len(fitting):
        raise NoSecretFits
    guess = codes.CODES[codes.most_telling(fitting)]
    secrets = tuple(codes.CODES[s] for s in fitting)
    split = Counter(answer(secret, guess) for secret in secrets)
    ordered = MappingProxyType(dict(sorted(split.items(), reverse=True)))
    return Advice(guess, secrets, ordered, is_optimal=len(secrets) <= 2)
