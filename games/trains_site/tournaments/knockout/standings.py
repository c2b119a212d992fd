"""Works out the standings and the totals from the tables, as they are played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import TypedDict

from games.trains.input import Entrant
from games.trains.manager import CHEATING, Outcome, Table
from games.trains_site.tournaments.models import Fate, Standing

SortKey = tuple[int, int, int]


class RoundSummary(TypedDict):
    number: int
    tables: int
    players: int
    winners: int


class StrategySummary(TypedDict):
    name: str
    players: int
    winners: int
    ejected: int
    games: int
    games_won: int
    mean_score: float | None  # Over the games that its players finished.


class Summary(TypedDict):
    winners: int
    cheaters: int  # All who were ejected, for whatever fault. Stored runs have this key.
    faults: dict[str, int]
    rounds: list[RoundSummary]
    strategies: list[StrategySummary]


def count_ejected(summary: Summary) -> dict[str, int]:
    """For a template: how many cheated, and how many crashed or timed out."""
    cheaters = sum(summary["faults"].get(fault, 0) for fault in CHEATING)
    return {"cheater_count": cheaters, "crashed_count": summary["cheaters"] - cheaters}


class Tally:
    def __init__(self, entrants: Iterable[Entrant]) -> None:
        self._strategy = dict(entrants)
        self._tables: dict[str, list[int]] = defaultdict(list)
        self._last_score: dict[str, int] = {}
        self._rounds: list[RoundSummary] = []
        self._scores: dict[str, list[int]] = defaultdict(list)  # by strategy
        self._games: Counter[str] = Counter()
        self._games_won: Counter[str] = Counter()

    def add(self, table: Table) -> None:
        for name in table.seats:
            self._tables[name].append(table.number)
            self._last_score.pop(name, None)
        for score in table.scores:
            self._last_score[score.player] = score.total
            self._scores[self._strategy[score.player]].append(score.total)
        self._games += self._by_strategy(table.seats)
        self._games_won += self._by_strategy(table.winners)
        self._add_to_round(table)

    def standings(self, outcome: Outcome) -> Iterator[Standing]:
        """Winners, then the others by the round reached and the score there, then the ejected."""
        ejections = {ejected.player: ejected for ejected in outcome.ejections}
        fates = dict.fromkeys(outcome.winners, Fate.WON) | dict.fromkeys(ejections, Fate.EJECTED)
        usual = Fate.KNOCKED_OUT if outcome.rounds else Fate.DID_NOT_PLAY
        ordered = sorted((self._sort_key(name, fates.get(name)), name) for name in self._strategy)
        places: dict[SortKey, int] = {}
        for position, (rank, name) in enumerate(ordered, start=1):
            fate = fates.get(name, usual)
            is_placed = fate in {Fate.WON, Fate.KNOCKED_OUT}
            yield Standing(
                position=position,
                place=places.setdefault(rank, position) if is_placed else None,
                key=name,
                strategy=self._strategy[name],
                fate=fate,
                tables=self._tables[name],
                score=self._last_score.get(name),
                ejection_fields=ejections[name][1:] if name in ejections else None,
            )

    def summary(self, outcome: Outcome) -> Summary:
        winners, ejected = map(self._by_strategy, (outcome.winners, outcome.misbehavers))
        strategies = [
            StrategySummary(
                name=name,
                players=players,
                winners=winners[name],
                ejected=ejected[name],
                games=self._games[name],
                games_won=self._games_won[name],
                mean_score=sum(scores) / len(scores) if (scores := self._scores[name]) else None,
            )
            for name, players in self._by_strategy(self._strategy).most_common()
        ]
        return Summary(
            winners=winners.total(),
            cheaters=ejected.total(),
            faults=Counter(ejection.kind for ejection in outcome.ejections),
            rounds=self._rounds,
            strategies=sorted(strategies, key=lambda s: -s["games_won"] / (s["games"] or 1)),
        )

    def _add_to_round(self, table: Table) -> None:
        if table.number == 1:
            self._rounds.append(RoundSummary(number=table.round, tables=0, players=0, winners=0))
        self._rounds[-1]["tables"] += 1
        self._rounds[-1]["players"] += len(table.seats)
        self._rounds[-1]["winners"] += len(table.winners)

    def _by_strategy(self, names: Iterable[str]) -> Counter[str]:
        return Counter(self._strategy[name] for name in names)

    def _sort_key(self, name: str, fate: Fate | None) -> SortKey:
        """The lower, the better."""
        if fate:
            return (0 if fate is Fate.WON else 2), 0, 0
        return 1, -len(self._tables[name]), -self._last_score.get(name, 0)
