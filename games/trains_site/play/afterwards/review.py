"""The few moments that decided a player's game, as facts from its log. No Django.

Turns are numbered as in the replay, and each moment's `turn` is the one to show.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, count
from math import inf
from typing import NamedTuple

from games.trains import rules, state
from games.trains.events import Acquired, Drew, Event, Passed, Resigned
from games.trains.map import Connection, Destination, Map, segments
from games.trains.routes import Network

MAX_DETOURS = 2


class Taken(NamedTuple):
    connection: Connection
    by: str
    could_on: int | None  # The last turn on which the player could have taken it.
    bot_could: bool = False  # On a turn that it played for the player.


class Joined(NamedTuple):
    turn: int
    destination: Destination
    by_bot: bool = False


class Lost(NamedTuple):
    """A rival's connection put the destination out of reach for good."""

    turn: int
    taken: Taken
    destination: Destination
    is_cut_off: bool  # Or else every way round needed too many rails.


class Detour(NamedTuple):
    """A rival took what the player could have had, and the shortest way grew."""

    turn: int
    taken: Taken
    destination: Destination
    extra: int  # segments


class Overspent(NamedTuple):
    """The player's own connection left too few rails for the destination."""

    turn: int
    connection: Connection
    destination: Destination
    by_bot: bool = False


class Unfinished(NamedTuple):
    turn: int
    destination: Destination
    short: int | None  # The segments still needed, or None if it was never within reach.


class Unused(NamedTuple):
    turn: int  # The player's last, not counting forced draws.
    cards: int
    rails: int
    affordable: Connection | None  # The longest that it could have bought, if it bought none.
    is_played_out: bool = False  # Whether forced draws followed.


class LongestPath(NamedTuple):
    turn: int
    own: int
    others: int  # The longest of theirs.


Moment = Joined | Lost | Detour | Overspent | Unfinished | Unused | LongestPath


class _Step(NamedTuple):
    before: state.Game
    event: Event
    after: state.Game
    position: int  # in the log


def moments(
    game_map: Map,
    log: Sequence[Event],
    player: str,
    bot_moves: Collection[int] = (),
    played_out_from: int | None = None,
) -> list[Moment]:
    """In the order of the game, which must be scored. Empty for a player who resigned.

    The player did not choose the moves at the positions `bot_moves`, or from `played_out_from` on.
    """
    games = list(accumulate(log, state.apply, initial=state.Game()))
    seat = games[-1].seat(player)
    if not (seat and games[-1].turns):
        return []
    steps = [*map(_Step, games, log, games[1:], count())]
    story = _Story(game_map, steps, player, set(bot_moves))
    fates, detours = [], dict[Connection, Detour]()
    for destination in seat.destinations:
        fate, its_detours = story.follow(destination)
        fates.append(fate)
        detours |= {each.taken.connection: each for each in its_detours}
    told = {fate.taken.connection for fate in fates if isinstance(fate, Lost)}
    untold = [detour for connection, detour in detours.items() if connection not in told]
    worst = sorted(untold, key=lambda detour: -detour.extra)[:MAX_DETOURS]
    in_order = sorted([*worst, *fates], key=lambda moment: moment.turn)
    return [*in_order, *story.unused(played_out_from or len(log)), *story.longest_path()]


class _Story:
    def __init__(
        self, game_map: Map, steps: Sequence[_Step], player: str, bot_moves: set[int]
    ) -> None:
        self._map, self._network, self._player = game_map, Network(game_map), player
        self._steps = [step for step in steps if step.before.phase == "turns"]
        self._own_turns = [
            step
            for step in self._steps
            if isinstance(step.event, Acquired | Drew | Passed) and step.event.player == player
        ]
        self._bot_moves, self._end = bot_moves, steps[-1].after

    def follow(self, destination: Destination) -> tuple[Moment, list[Detour]]:
        """What became of a destination, and the detours on the way."""
        needed, was_open = self._needed(self._steps[0].before, destination)
        loss: Moment | None = None
        detours: list[Detour] = []
        for _, event, game, position in self._steps:
            if not isinstance(event, Acquired | Resigned):  # Resigning frees track.
                continue
            before, (needed, is_open) = needed, self._needed(game, destination)
            by_bot = position in self._bot_moves
            if not needed:
                return Joined(game.turns, destination, by_bot), detours
            if isinstance(event, Acquired) and was_open:
                if not is_open and event.player == self._player:
                    loss = Overspent(game.turns, event.connection, destination, by_bot)
                elif not is_open:
                    taken = self._taken(event, game.turns)
                    loss = Lost(game.turns, taken, destination, is_cut_off=needed == inf)
                elif needed > before and (taken := self._taken(event, game.turns)).could_on:
                    detours.append(Detour(game.turns, taken, destination, int(needed - before)))
            was_open = is_open
        if was_open:
            return Unfinished(self._end.turns, destination, int(needed)), detours
        return loss or Unfinished(self._end.turns, destination, None), detours

    def unused(self, forced_from: int) -> Iterator[Unused]:
        """Nothing if a bot had the last choice."""
        unforced = [step for step in self._own_turns if step.position < forced_from]
        if not unforced or unforced[-1].position in self._bot_moves:
            return
        before, event, after, _ = unforced[-1]
        is_played_out = len(unforced) < len(self._own_turns)
        own, left = (rules.player_state(game, self._player) for game in (before, after))
        drew_last = not (is_played_out or isinstance(event, Acquired))
        legal = rules.legal_connections(self._map, own) if drew_last else ()
        best = max(legal, key=lambda connection: connection.length, default=None)
        if left.cards.size or left.rails:
            yield Unused(after.turns, left.cards.size, left.rails, best, is_played_out)

    def longest_path(self) -> Iterator[LongestPath]:
        lengths = {scored.player: scored.path_length for scored in self._end.scores}
        own, others = lengths.pop(self._player), max(lengths.values(), default=0)
        if own or others:
            yield LongestPath(self._end.turns, own, others)

    def _needed(self, game: state.Game, destination: Destination) -> tuple[float, bool]:
        """The fewest segments that would join it, and whether the player has the rails."""
        own = rules.player_state(game, self._player)
        lengths = {each: each.length for each in rules.free_connections(self._map, own)}
        route = self._network.cheapest_route(destination, set(own.acquired), lengths)
        needed = inf if route is None else segments(route)
        return needed, needed <= own.rails

    def _taken(self, event: Acquired, turn: int) -> Taken:
        link = event.connection
        chances = [
            (after.turns, position in self._bot_moves)
            for before, _, after, position in self._own_turns
            if after.turns < turn
            and not rules.fault_in({link}, rules.player_state(before, self._player), link)
        ]
        could_on = max((chance for chance, by_bot in chances if not by_bot), default=None)
        return Taken(link, event.player, could_on, any(by_bot for _, by_bot in chances))
