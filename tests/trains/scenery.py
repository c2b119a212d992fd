"""Small maps and scripted players for the engine's tests."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from games.trains.cards import Cards
from games.trains.dealer import Dealer
from games.trains.events import Acquired, Drew, Ejected, Event, Passed
from games.trains.map import City, Connection, Destination, Map
from games.trains.player import MORE_CARDS, Action, Player, PlayerState
from games.trains.referee import Referee
from games.trains.rules import RuleSet

E = TypeVar("E")

REDS: Cards = ("red",) * 250


def link(text: str) -> Connection:
    """`link("A B 3 red")`"""
    first, second, length, colour = text.split()
    return Connection(first, second, int(length), colour)  # type: ignore[arg-type]


def links(*texts: str) -> tuple[Connection, ...]:
    return tuple(map(link, texts))


def map_of(connections: Iterable[Connection]) -> Map:
    ordered = tuple(sorted(connections))
    names = sorted({name for connection in ordered for name in connection[:2]})
    return Map(800, 800, tuple(City(name, x, x) for x, name in enumerate(names)), ordered)


def line(cities: Iterable[str]) -> Map:
    """The cities in a row, each joined to the next by a red connection of length 5."""
    return map_of(Connection(first, second, 5, "red") for first, second in pairwise(cities))


LINE = line("ABCDEFGHIJKLMNOPQRSTUVWXYZ")


class Scripted:
    """Notes its calls. Keeps its first two destinations, plays `moves`, then asks for cards.

    A keyword names a call, and gives another answer to it, or an exception to raise.
    """

    def __init__(self, *moves: Action, **answers: object) -> None:
        self.calls: list[tuple[Any, ...]] = []
        self.is_closed = False
        self._moves = iter(moves)
        self._answers = answers

    def heard(self, call: str) -> list[Any]:
        """The last argument of each such call."""
        return [noted[-1] for noted in self.calls if noted[0] == call]

    def start(self) -> Any:
        return self._answer(LINE, "start")

    def setup(self, game_map: Map, rails: int, cards: Cards) -> None:
        self._answer(None, "setup", game_map, rails, cards)

    def pick(self, offered: Sequence[Destination]) -> Any:
        return self._answer(offered[2:], "pick", offered)

    def play(self, state: PlayerState) -> Any:
        return self._answer(next(self._moves, MORE_CARDS), "play", state)

    def more(self, cards: Cards) -> None:
        self._answer(None, "more", cards)

    def win(self, won: bool) -> None:
        self._answer(None, "win", won)

    def end(self, won: bool) -> None:
        self._answer(None, "end", won)

    def close(self) -> None:
        self.is_closed = True

    def _answer(self, usual: object, call: str, *arguments: object) -> object:
        self.calls.append((call, *arguments))
        answer = self._answers.get(call, usual)
        if isinstance(answer, Exception):
            raise answer
        return answer


def play(
    players: Mapping[str, Player],
    deck: Cards = REDS,
    game_map: Map = LINE,
    rules: RuleSet = "written",
) -> tuple[Event, ...]:
    return Referee(players, Dealer(game_map, deck, rules, None).config()).play()


def only(event_type: type[E], events: Iterable[Event]) -> list[E]:
    return [event for event in events if isinstance(event, event_type)]


def movers(events: Iterable[Event]) -> list[str]:
    """Who took each turn."""
    return [
        event.player
        for event in events
        if isinstance(event, Drew | Passed | Acquired)
        or (isinstance(event, Ejected) and event.call in ("play", "more"))
    ]
