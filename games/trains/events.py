"""The log of a game: everything that happened in it, with the scores and the reasons.

A log reads: Began; SetUp or Ejected for each player; Drew, Passed, Acquired or Ejected for each
turn, with at most one LastRound among them; Ended; Scored for each player still in; Ejected for
each who fails on hearing the result; Ranked. Resigned may come between any two moves.
"""

from typing import Literal, NamedTuple

from games.trains.cards import Cards
from games.trains.map import Connection, Destination

Call = Literal["start", "setup", "pick", "play", "more", "win", "end"]
FaultKind = Literal["illegal move", "invalid answer", "crash", "time-out"]
FaultCode = Literal[
    "game over", "not offered", "not on the map", "owned", "too few rails", "too few cards",
    "no map", "not three returned", "no action", "not two kept", "no move", "garbled",
    "broken stream", "wrong form", "late",
    "exception", "slow to load", "process ended", "python stopped", "disconnected",
    "in words",  # An earlier release kept only the sentences, and these match no other code.
]  # fmt: skip
Ending = Literal["out of rails", "stalemate", "nobody left"]

Rank = tuple[str, ...]  # sorted names

MAX_SENT_LENGTH = 200  # characters of a bad answer that are shown


class Fault(NamedTuple):
    """What a player did wrong. `wording` makes the sentences. It is stored, so add fields last."""

    code: FaultCode
    sent: str = ""  # the start of the answer, or of the exception's message
    connection: Connection | None = None  # that it tried to acquire
    number: int | float = 0  # the rails or cards held, the seconds allowed, or an exit status
    file: str = ""
    line: int = 0
    exception: str = ""  # its name
    detail: str = ""  # what a reader of JSON expected, or the rule of a fault "in words"
    opt_out: str = ""  # how to run the file outside the sandbox, if that may help


class Began(NamedTuple):
    players: tuple[str, ...]  # oldest first
    deck_size: int


class SetUp(NamedTuple):
    player: str
    rails: int
    cards: Cards
    destinations: tuple[Destination, ...]


class Drew(NamedTuple):
    player: str
    cards: Cards


class Passed(NamedTuple):
    """The player asked for cards, and the deck had too few."""

    player: str


class Acquired(NamedTuple):
    player: str
    connection: Connection


class LastRound(NamedTuple):
    """`player` ran low on rails, and each of `movers` gets one more turn, in that order."""

    player: str
    movers: tuple[str, ...]


class Ejected(NamedTuple):
    player: str
    call: Call
    # Turns count from 1. This is 0 before the first and outside a game, and the last for `win`.
    turn: int
    kind: FaultKind
    fault: Fault


class Resigned(NamedTuple):
    """A person has left the game, on anyone's turn. No tournament has this."""

    player: str


class Ended(NamedTuple):
    reason: Ending


class DestinationScore(NamedTuple):
    destination: Destination
    made: bool
    points: int


class Scored(NamedTuple):
    player: str
    segments: int
    destinations: tuple[DestinationScore, ...]
    longest_path: tuple[Connection, ...]  # the player's own, from one end to the other
    bonus: int  # for the longest path at the table
    total: int

    @property
    def path_length(self) -> int:
        return sum(connection.length for connection in self.longest_path)


class Ranked(NamedTuple):
    """The final ranking, best first. A rank is empty if all its players failed in `win`."""

    ranks: tuple[Rank, ...]


Event = (
    Began
    | SetUp
    | Drew
    | Passed
    | Acquired
    | LastRound
    | Ejected
    | Resigned
    | Ended
    | Scored
    | Ranked
)
