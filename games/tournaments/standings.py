"""Works out the standings from the tables, as they are played."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from games.tournaments.models import Fate, Standing
from games.trains.formats.entrants import Entrant
from games.trains.manager import Outcome, Table

Merit = tuple[int, int, int]


class Tally:
    def __init__(self) -> None:
        self._tables: dict[str, list[int]] = defaultdict(list)
        self._scores: dict[str, int] = {}

    def add(self, table: Table) -> None:
        for name in table.seats:
            self._tables[name].append(table.number)
            self._scores.pop(name, None)
        self._scores |= {score.player: score.total for score in table.scores}

    def standings(self, players: Iterable[Entrant], outcome: Outcome) -> Iterator[Standing]:
        """Winners, then the others by the round reached and the score there, then the ejected."""
        ejections = {ejected.player: ejected for ejected in outcome.ejections}
        fates = dict.fromkeys(outcome.winners, Fate.WON) | dict.fromkeys(ejections, Fate.EJECTED)
        usual = Fate.KNOCKED_OUT if outcome.rounds else Fate.DID_NOT_PLAY
        ordered = sorted((self._merit(name, fates.get(name)), name, how) for name, how in players)
        places: dict[Merit, int] = {}
        for position, (merit, name, strategy) in enumerate(ordered, start=1):
            fate = fates.get(name, usual)
            is_placed = fate in {Fate.WON, Fate.KNOCKED_OUT}
            yield Standing(
                position=position,
                place=places.setdefault(merit, position) if is_placed else None,
                name=name,
                strategy=strategy,
                fate=fate,
                tables=self._tables[name],
                score=self._scores.get(name),
                ejection_fields=ejections[name][1:] if name in ejections else None,
            )

    def _merit(self, name: str, fate: Fate | None) -> Merit:
        """The lower, the better."""
        if fate:
            return (0 if fate is Fate.WON else 2), 0, 0
        return 1, -len(self._tables[name]), -self._scores.get(name, 0)
