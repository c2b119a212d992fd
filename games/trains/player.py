"""What a player is told and how it answers, whether it runs here or somewhere else.

Everything handed to a player is immutable all the way down, so it cannot change the game.
"""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, Protocol

from games.trains.cards import Cards, Hand
from games.trains.events import Fault, FaultKind
from games.trains.map import Connection, Destination, Map

MORE_CARDS: Final = "more cards"
ANSWER_SECONDS = 2.0  # for a player that runs somewhere else

Action = Connection | Literal["more cards"]


class PlayerState(NamedTuple):
    """All that a player may know on its turn."""

    destinations: tuple[Destination, ...]
    rails: int
    cards: Hand
    acquired: tuple[Connection, ...]
    # What each other player still in the game owns, starting with the one who moves next.
    others: tuple[tuple[Connection, ...], ...]


class Player(Protocol):
    """Any call may raise a Failure; every other exception counts as a crash."""

    def start(self) -> Map:
        """The tournament begins: propose a map for it."""

    def setup(self, game_map: Map, rails: int, cards: Cards) -> None:
        """A game begins."""

    def pick(self, offered: tuple[Destination, ...]) -> Sequence[Destination]:
        """Hand back three of the five destinations."""

    def play(self, state: PlayerState) -> Action:
        """Take a turn."""

    def more(self, cards: Cards) -> None:
        """Receive the cards that this turn asked for."""

    def win(self, won: bool) -> None:
        """The game is over."""

    def end(self, won: bool) -> None:
        """The tournament is over."""

    def close(self) -> None:
        """No further call will come, so let go of any process or socket. It must not fail."""


class Failure(Exception):
    """A fault that is the player's own."""

    kind: FaultKind

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class InvalidAnswer(Failure):
    """The answer does not have the form that the call asks for."""

    kind = "invalid answer"


class TimedOut(Failure):
    """The whole answer did not come in time; `sent` is the part that did."""

    kind = "time-out"

    def __init__(self, sent: str = "") -> None:
        super().__init__(Fault("late", sent))


class Crashed(Failure):
    """A player has raised an exception, or has gone."""

    kind = "crash"


class OurFault(BaseException):
    """The machine or the sandbox has failed. It is no Exception, so no player is blamed for it."""
