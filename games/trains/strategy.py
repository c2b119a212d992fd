"""What a strategy file is written against, and the house player that follows one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from games.trains.cards import Cards
from games.trains.map import Destination, Map
from games.trains.player import MORE_CARDS, Action, PlayerState
from games.trains.rules import RuleSet, legal_connections


class Strategy(ABC):
    """The two decisions of a game. Each game gets a new instance, which may keep notes."""

    description: ClassVar[str]  # one sentence in plain words, for the site to show

    def __init__(self, game_map: Map, rules: RuleSet) -> None:
        self.map = game_map
        self.rules = rules

    @abstractmethod
    def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
        """Choose two of the five destinations, which come sorted."""

    @abstractmethod
    def play(self, state: PlayerState) -> Action:
        """Choose a connection to acquire, or MORE_CARDS."""


def buy(game_map: Map, state: PlayerState) -> Action:
    """The first connection that the player may acquire, or more cards if there is none."""
    return next(legal_connections(game_map, state), MORE_CARDS)


class HousePlayer:
    """A Player that proposes the map it was given, and leaves its decisions to a strategy."""

    _strategy: Strategy

    def __init__(self, strategy: type[Strategy], proposal: Map, rules: RuleSet) -> None:
        self._new_strategy = strategy
        self._proposal = proposal
        self._rules = rules

    def start(self) -> Map:
        return self._proposal

    def setup(self, game_map: Map, rails: int, cards: Cards) -> None:
        self._strategy = self._new_strategy(game_map, self._rules)

    def pick(self, offered: tuple[Destination, ...]) -> Sequence[Destination]:
        kept = self._strategy.keep(sorted(offered))
        return [destination for destination in offered if destination not in kept]

    def play(self, state: PlayerState) -> Action:
        return self._strategy.play(state)

    def more(self, cards: Cards) -> None:
        """The next state shows the cards."""

    def win(self, won: bool) -> None:
        """No strategy outlives its game."""

    def end(self, won: bool) -> None:
        """A strategy is not told the result."""

    def close(self) -> None:
        """There is nothing to let go of."""
