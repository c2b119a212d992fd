"""The manager: plays a knock-out tournament, table by table.

tournament = Tournament(players, deck)
for table in tournament.play():
    ...
tournament.outcome
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from games.common.phrases import phrase
from games.trains.cards import Cards
from games.trains.conduct import Misbehaved, as_map, ask
from games.trains.dealer import Dealer
from games.trains.events import Ejected, Event, FaultKind, Rank, Ranked, Scored
from games.trains.map import Destinations, Map
from games.trains.player import Player
from games.trains.referee import Referee
from games.trains.rules import TABLE_SIZE, GameConfig, RuleSet, destinations_needed

TURN_LIMIT = 10_000_000
# A player that crashes or runs out of time is ejected too, but has broken no rule.
CHEATING: tuple[FaultKind, ...] = ("illegal move", "invalid answer")

Stop = Literal[
    "no map proposed",
    "not enough destinations",
    "final table",
    "same winners",
    "one player left",
    "nobody left",
]
WITHOUT_A_MAP: tuple[Stop, ...] = ("no map proposed", "not enough destinations")


class Table(NamedTuple):
    """A finished game, and its place in the tournament. Rounds and tables count from 1."""

    round: int
    number: int
    tables_in_round: int
    seats: tuple[str, ...]  # oldest first
    events: tuple[Event, ...]

    @property
    def ranking(self) -> tuple[Rank, ...]:
        return next(event.ranks for event in reversed(self.events) if isinstance(event, Ranked))

    @property
    def winners(self) -> Rank:
        return self.ranking[0] if self.ranking else ()

    @property
    def scores(self) -> tuple[Scored, ...]:
        return tuple([event for event in self.events if isinstance(event, Scored)])

    @property
    def ejections(self) -> tuple[Ejected, ...]:
        return tuple([event for event in self.events if isinstance(event, Ejected)])


class Outcome(NamedTuple):
    winners: Rank
    ejections: tuple[Ejected, ...]  # all, in order; those in `start` and `end` are at no table
    stop: Stop
    rounds: int
    destinations: int  # of the map that was used, or else of the best one proposed
    destinations_needed: int

    @property
    def misbehavers(self) -> Rank:
        return tuple(sorted(ejected.player for ejected in self.ejections))


class TooManyTurns(Exception):
    def __init__(self) -> None:
        super().__init__(
            phrase(
                "The tournament was stopped at the limit of %(limit)s turns. Its tables keep "
                "ending in ties, so hardly anyone is knocked out. Shuffling would break the ties.",
                limit=TURN_LIMIT,
            )
        )


class Tournament:
    """The players are given by name, oldest first. A seed turns shuffled mode on."""

    map: Map  # known from the first table on
    outcome: Outcome  # known once `play` has finished

    def __init__(
        self,
        players: Mapping[str, Player],
        deck: Cards | None,
        rules: RuleSet = "written",
        seed: int | None = None,
        heartbeat: Callable[[], None] = lambda: None,
    ) -> None:
        self._players = dict(players)  # those who have not misbehaved
        self._deck = deck
        self._rules = rules
        self._seed = seed
        self._heartbeat = heartbeat
        self._ejections: list[Ejected] = []
        self._rounds = 0
        self._turns = 0

    def play(self) -> Iterator[Table]:
        """Yield each table as it finishes, and keep none. Raises TooManyTurns."""
        proposals = self._start()
        needed = destinations_needed(len(self._players))
        game_map, count = _choose_map(proposals, needed)
        left: Sequence[str] = ()
        stop: Stop = "not enough destinations" if proposals else "no map proposed"
        if game_map is not None:
            self.map = game_map
            dealer = Dealer(game_map, self._deck, self._rules, self._seed)
            left, stop = yield from self._play_rounds(dealer)
            self._end(set(left), stop)
        winners = tuple(sorted(name for name in left if name in self._players))
        self.outcome = Outcome(winners, tuple(self._ejections), stop, self._rounds, count, needed)

    def _start(self) -> list[Map]:
        proposals = []
        for name, player in list(self._players.items()):
            try:
                proposals.append(as_map(ask("start", player.start)))
            except Misbehaved as fault:
                player.close()
                self._eject(fault.ejection(name))
        return proposals

    def _play_rounds(self, dealer: Dealer) -> Generator[Table, None, tuple[list[str], Stop]]:
        left = list(self._players)
        while len(left) > 1:
            self._rounds += 1
            winners = yield from self._play_round(dealer, seat(left))
            if len(left) <= TABLE_SIZE:
                return winners, "final table"
            # The entrants of round 1 are nobody's winners, so it cannot repeat a result.
            if self._rounds > 1 and winners == left:
                return winners, "same winners"
            left = winners
        return left, "one player left" if left else "nobody left"

    def _play_round(
        self, dealer: Dealer, seating: Sequence[tuple[str, ...]]
    ) -> Generator[Table, None, list[str]]:
        winners: list[str] = []
        for number, seats in enumerate(seating, start=1):
            events = self._play_game(seats, dealer.config(self._rounds, number))
            table = Table(self._rounds, number, len(seating), seats, events)
            for ejected in table.ejections:
                self._eject(ejected)
            winners += sorted(table.winners, key=seats.index)
            yield table
        return winners

    def _play_game(self, seats: Sequence[str], config: GameConfig) -> tuple[Event, ...]:
        referee = Referee({name: self._players[name] for name in seats}, config)
        events = referee.play(self._heartbeat)
        self._turns += referee.game.turns
        if self._turns > TURN_LIMIT:
            raise TooManyTurns
        return events

    def _end(self, winners: set[str], stop: Stop) -> None:
        only_winners = self._rules == "course-reference" and stop == "same winners"
        for name, player in list(self._players.items()):
            if only_winners and name not in winners:
                continue
            try:
                ask("end", player.end, name in winners)
            except Misbehaved as fault:
                player.close()
                self._eject(fault.ejection(name))

    def _eject(self, ejected: Ejected) -> None:
        del self._players[ejected.player]
        self._ejections.append(ejected)


def seat(names: Sequence[str]) -> list[tuple[str, ...]]:
    """Fill tables in age order, and leave nobody alone at the last."""
    starts = list(range(0, len(names), TABLE_SIZE))
    if len(starts) > 1 and len(names) % TABLE_SIZE == 1:
        starts[-1] -= 1
    return [tuple(names[start:stop]) for start, stop in pairwise([*starts, len(names)])]


def _choose_map(proposals: Iterable[Map], needed: int) -> tuple[Map | None, int]:
    """The first map with enough destinations and their count, or None and the highest count."""
    most = 0
    for game_map, _ in groupby(proposals):  # thousands of house players propose the same map
        count = len(Destinations(game_map))
        if count >= needed:
            return game_map, count
        most = max(most, count)
    return None, most
