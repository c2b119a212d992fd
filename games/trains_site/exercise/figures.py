"""What Measure has found so far, and when it has played enough. It plays nothing itself."""

from operator import add
from random import Random
from typing import Literal
from zlib import crc32

from msgspec import Struct, field
from msgspec.structs import astuple

from games.trains.league import paired, tally
from games.trains.league.totals import PARTS
from games.trains.manager import Table
from games.workshop.exercise import Finding

SCORED_DEALS = 100  # Every version plays these, so their scores can be compared.
HOPELESS_DEALS = 5  # A bot that fails in all of these is not measured further.
MAX_DEALS = 10_000
MAX_MINUTES = 30  # of play, not of waiting
MAX_CRASHES = 3  # that are kept, each at another line or of another kind
MAX_WORST = 3

Ending = Literal["better", "worse", "same", "hopeless", "limit"]


def seed_of(deal: int) -> int:
    """Every Measure plays the same deals, so measuring again cannot fish for a better answer.

    The seat is drawn with the deal. One game on each of many deals tells more than four on few.
    """
    return Random(f"measure/{deal}").randrange(10**6)


class Sums(Struct, frozen=True):
    """One bot's, over one game or many. A game that it is ejected from gives it no points."""

    parts: int = 0  # of its score
    track: int = 0
    made: int = 0
    missed: int = 0
    longest_path: int = 0
    ejections: int = 0

    @property
    def points(self) -> int:
        return self.track + self.made + self.missed + self.longest_path

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*map(add, astuple(self), astuple(other)))


class Result(Struct, frozen=True):
    sums: Sums
    checksum: int  # of the game's log

    @classmethod
    def of(cls, table: Table, player: str) -> "Result":
        checksum = crc32(repr(table.events).encode())
        totals = tally([[table]], {name: name for name in table.seats})[player]
        if totals.ejections:
            return cls(Sums(ejections=1), checksum)
        [scored] = (each for each in table.scores if each.player == player)
        made = sum(each.points for each in scored.destinations if each.made)
        missed = totals.destinations - made
        return cls(Sums(totals.parts, totals.segments, made, missed, totals.longest_path), checksum)


class Crash(Struct):
    deal: int  # the first
    problem: Finding
    games: int = 0

    @property
    def seed(self) -> int:
        return seed_of(self.deal)


class BadGame(Struct, frozen=True):
    deal: int
    points: int
    rival_points: int

    @property
    def seed(self) -> int:
        return seed_of(self.deal)


class Figures(Struct):
    """Deals count from 1. The rival plays each first, and only whole deals count."""

    deals: int = 0
    seconds: float = 0
    yours: Sums = Sums()
    rival: Sums = Sums()
    differences: dict[int, int] = field(default_factory=dict)  # How many deals, by their PARTS.
    is_identical: bool = True  # in every move so far
    score: float | None = None  # over the SCORED_DEALS
    crashes: list[Crash] = field(default_factory=list)
    worst: list[BadGame] = field(default_factory=list)  # beside the rival's, so not by bad cards
    next_rival: Result | None = None

    def add(self, yours: Result, rival: Result, problem: Finding | None) -> None:
        self.deals += 1
        self.yours, self.rival = self.yours.plus(yours.sums), self.rival.plus(rival.sums)
        difference = yours.sums.parts - rival.sums.parts
        self.differences[difference] = self.differences.get(difference, 0) + 1
        self.is_identical &= yours == rival
        if self.deals == SCORED_DEALS:
            self.score = self.yours.parts / (PARTS * SCORED_DEALS)
        if problem:
            self._add_crash(problem)
        else:
            self.worst.append(BadGame(self.deals, yours.sums.points, rival.sums.points))
            self.worst.sort(key=lambda game: (game.points - game.rival_points, game.points))
            del self.worst[MAX_WORST:]

    def _add_crash(self, problem: Finding) -> None:
        for crash in self.crashes:
            if (crash.problem.code, crash.problem.line) == (problem.code, problem.line):
                crash.games += 1
                return
        if len(self.crashes) < MAX_CRASHES:
            self.crashes.append(Crash(self.deals, problem, games=1))

    @property
    def deals_to_watch(self) -> set[int]:
        return {crash.deal for crash in self.crashes} | {game.deal for game in self.worst}

    @property
    def gap(self) -> paired.Gap:
        return paired.gap(self.differences)

    @property
    def ending(self) -> Ending | None:
        if self.deals == self.yours.ejections == HOPELESS_DEALS:
            return "hopeless"
        if self.deals >= SCORED_DEALS and (answer := self.gap.answer):
            return answer
        return "limit" if self.deals >= MAX_DEALS or self.seconds >= 60 * MAX_MINUTES else None
