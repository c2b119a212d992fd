"""A game as a list of frames, one for each event.

A frame holds all that is shown, so any one takes the same work to show, and needs no rules.
replay.js reads these tuples as arrays, in the order of their fields.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from games.common.phrases import phrase, phrase_in
from games.trains import state
from games.trains.cards import Hand
from games.trains.events import (
    Acquired,
    Began,
    Ejected,
    Ended,
    Event,
    LastRound,
    Ranked,
    Resigned,
    Scored,
    SetUp,
)
from games.trains.map import Connection, Destination, Map, networks, segments
from games.trains.narration import narrate

Status = Literal["waiting", "playing", "out", "scored", "winner"]


class Panel(NamedTuple):
    """What a player's panel shows."""

    status: Status
    cards: Hand = Hand()
    rails: int = 0
    score: int = 0  # the segments owned, until the game is scored
    made: tuple[bool, ...] = (False, False)  # for each destination
    owned: tuple[int, ...] = ()  # indices of the map's connections


class Frame(NamedTuple):
    query: str  # of a link to this frame
    label: str
    sentence: str
    actor: int | None  # a seat
    is_ejection: bool
    cards_left: int
    panels: tuple[int, ...]  # by seat, as indices of `Replay.panels`, since few change at a time
    highlighted: tuple[int, ...]  # indices of the map's connections
    marked: tuple[int, ...]  # indices of the map's cities
    next_acquisition: int | None  # a step
    next_ejection: int | None


class Replay:
    """A step is an index of both `frames` and `events`."""

    def __init__(self, game_map: Map, seats: Sequence[str], events: Sequence[Event]) -> None:
        self.events = events
        self.destinations = {
            event.player: event.destinations for event in self.events if isinstance(event, SetUp)
        }
        self.seats = seats
        self._connections = {each: index for index, each in enumerate(game_map.connections)}
        self._cities = {city.name: index for index, city in enumerate(game_map.cities)}
        self._games = list(accumulate(self.events, state.apply, initial=state.Game()))
        self.turns = self._games[-1].turns
        self.panels = [Panel("waiting")]
        self.frames = list(self._frames())

    def step_of_turn(self, turn: int) -> int:
        """Turn 0 is the end of the set-up."""
        if turn == 0:
            return len(self.seats)
        return next(step for step, game in enumerate(self._games[1:]) if game.turns == turn)

    def step_of_ejection(self, player: str) -> int | None:
        for step, event in enumerate(self.events):
            if isinstance(event, Ejected) and event.player == player:
                return step
        return None

    def _frames(self) -> Iterator[Frame]:
        current = dict.fromkeys(self.seats, 0)
        acquisitions, ejections = _next(Acquired, self.events), _next(Ejected, self.events)
        for step, event in enumerate(self.events):
            before, game = self._games[step : step + 2]
            for name, panel in self._changes(event, game, current).items():
                current[name] = len(self.panels)
                self.panels.append(panel)
            player = _player(event)
            yield Frame(
                query=f"turn={game.turns}" if game.turns > before.turns else f"step={step}",
                label=self._label(step, game.turns > before.turns),
                sentence=narrate(event),
                actor=None if player is None else self.seats.index(player),
                is_ejection=isinstance(event, Ejected),
                cards_left=game.cards_left,
                panels=tuple(current.values()),
                highlighted=self._indices(self._highlighted(event, before)),
                marked=tuple(self._cities[city] for pair in self._marked(event) for city in pair),
                next_acquisition=acquisitions[step],
                next_ejection=ejections[step],
            )

    def _changes(self, event: Event, game: state.Game, current: dict[str, int]) -> dict[str, Panel]:
        """The new panels of the players whom the event concerns."""
        match event:
            case Began() | LastRound() | Ended():
                return {}
            case Ejected(player) | Resigned(player):
                return {player: Panel("out")}
            case Scored(player, total=total):
                return {player: self.panels[current[player]]._replace(status="scored", score=total)}
            case Ranked(ranks):
                winners = ranks[0] if ranks else ()
                return {
                    name: self.panels[current[name]]._replace(status="winner") for name in winners
                }
            case _:
                return {event.player: self._panel(_seat(game, event.player))}

    def _panel(self, seat: state.Seat) -> Panel:
        network_of = networks(seat.acquired)
        made = tuple(second in network_of.get(first, ()) for first, second in seat.destinations)
        owned = self._indices(seat.acquired)
        return Panel("playing", seat.cards, seat.rails, segments(seat.acquired), made, owned)

    def _label(self, step: int, is_turn: bool) -> str:
        if self._games[step].phase == "set-up":
            return phrase_in("stage of a game", "Set-up")
        if is_turn or isinstance(self.events[step], LastRound | Resigned):
            turn = self._games[step + 1].turns
            return phrase("Turn %(turn)s of %(turns)s", turn=turn, turns=self.turns)
        if isinstance(self.events[step], Ranked):
            return phrase("Result")
        return phrase_in("stage of a game", "Scoring")

    def _highlighted(self, event: Event, before: state.Game) -> Sequence[Connection]:
        match event:
            case Acquired(_, connection):
                return [connection]
            case Ejected(player) | Resigned(player):
                return _seat(before, player).acquired  # They are free again.
            case Scored():
                return event.longest_path
            case _:
                return []

    def _marked(self, event: Event) -> Sequence[Destination]:
        if isinstance(event, SetUp | Acquired | Scored):
            return self.destinations[event.player]
        return ()

    def _indices(self, connections: Sequence[Connection]) -> tuple[int, ...]:
        return tuple([self._connections[connection] for connection in connections])


def _player(event: Event) -> str | None:
    return None if isinstance(event, Began | Ended | Ranked) else event.player


def _seat(game: state.Game, player: str) -> state.Seat:
    return next(seat for seat in game.seats if seat.name == player)


def _next(kind: type[Event], events: Sequence[Event]) -> list[int | None]:
    """For each step, the first later one with an event of that kind."""
    steps: list[int | None] = [None] * len(events)
    for step in reversed(range(1, len(events))):
        steps[step - 1] = step if isinstance(events[step], kind) else steps[step]
    return steps
