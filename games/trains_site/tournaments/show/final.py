"""A game as a show: the moments worth watching, each with the scores after it.

Draws are left out. The scoring is told in an order that does not depend on who wins.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext, ngettext

from games.common.phrases import all_of, translated
from games.common.text import isolated
from games.trains import state
from games.trains.events import Acquired, Ejected, Ended, Event, LastRound, Scored
from games.trains.manager import Table
from games.trains.map import Connection, Map, segments
from games.trains.narration import narrate, narrate_ejection
from games.trains_site.board.board import final_board

Kind = Literal["start", "acquisition", "news", "ejection", "end", "scoring", "result"]


class Step(NamedTuple):
    """final.js shows these. Players are seats, and connections and cities indices in the map."""

    kind: Kind
    label: str
    sentence: str
    scores: tuple[int | None, ...]  # None for a player who is out
    actors: tuple[int, ...]
    owners: Mapping[int, int | None]  # only those that change
    highlighted: tuple[int, ...]
    marked: tuple[int, ...]


def slide(request: HttpRequest, game_map: Map, table: Table) -> dict[str, Any]:
    """The page has the game's end, which is all that shows without a script."""
    every_step = steps(game_map, table)
    return {
        "map": final_board(request, game_map, table.seats, table.events, None),
        "steps": [step._asdict() for step in every_step],
        "ending": every_step[-1],
    }


def steps(game_map: Map, table: Table) -> list[Step]:
    return list(_Teller(game_map, table).steps())


class _Teller:
    def __init__(self, game_map: Map, table: Table) -> None:
        self._table = table
        self._connections = {each: index for index, each in enumerate(game_map.connections)}
        self._cities = {city.name: index for index, city in enumerate(game_map.cities)}
        self._scores: dict[str, int | None] = dict.fromkeys(table.seats, 0)
        self._label = gettext("Set-up")

    def steps(self) -> Iterator[Step]:
        yield self._step("start", gettext("Each segment is a point. Destinations count last."))
        game = state.Game()
        for event in self._table.events:
            before, game = game, state.apply(game, event)
            if game.turns > before.turns:
                self._label = gettext("Turn %(turn)s") % {"turn": game.turns}
            yield from self._tell(event, before)
        self._label = gettext("Result")
        yield self._step("result", narrate(self._table.events[-1]), self._table.winners)

    def _tell(self, event: Event, before: state.Game) -> Iterator[Step]:
        match event:
            case Acquired(player, connection):
                self._scores[player] = segments(before.seats[0].acquired) + connection.length
                step = self._step("acquisition", narrate(event), [player], [connection])
                yield step._replace(owners={self._connections[connection]: step.actors[0]})
            case Ejected(player, call):
                self._scores[player] = None
                seat = before.seat(player)
                # One who fails on hearing the result has been scored with its connections.
                freed = self._indices(seat.acquired) if seat and call != "win" else ()
                step = self._step("ejection", narrate_ejection(event), [player])
                yield step._replace(owners=dict.fromkeys(freed))
            case LastRound(player):
                sentence = gettext("Last round! %(name)s is almost out of rails.")
                yield self._step("news", sentence % {"name": isolated(player)}, [player])
            case Ended():
                self._label = gettext("Scoring")
                yield self._step("end", narrate(event))
                yield from map(self._destinations, sorted(self._table.scores, key=_segments))
                yield from self._longest_path()

    def _destinations(self, scored: Scored) -> Step:
        self._scores[scored.player] = scored.total - scored.bonus
        sentence = [
            gettext("%(name)s misses both destinations."),
            gettext("%(name)s makes one destination, and misses the other."),
            gettext("%(name)s makes both destinations."),
        ][sum(each.made for each in scored.destinations)]
        step = self._step("scoring", sentence % {"name": isolated(scored.player)}, [scored.player])
        cities = (city for each in scored.destinations for city in each.destination)
        return step._replace(marked=tuple(self._cities[city] for city in cities))

    def _longest_path(self) -> Iterator[Step]:
        if holders := [scored for scored in self._table.scores if scored.bonus]:
            self._scores |= {scored.player: scored.total for scored in holders}
            names = [scored.player for scored in holders]
            sentence = ngettext(
                "%(names)s has the longest path.", "%(names)s share the longest path.", len(names)
            ) % {"names": translated(all_of(map(isolated, names)))}
            path = [connection for scored in holders for connection in scored.longest_path]
            yield self._step("scoring", sentence, names, path)

    def _step(
        self, kind: Kind, sentence: str, actors: Sequence[str] = (), path: Sequence[Connection] = ()
    ) -> Step:
        seats = tuple(map(self._table.seats.index, actors))
        scores = tuple(self._scores.values())
        return Step(
            kind, self._label, translated(sentence), scores, seats, {}, self._indices(path), ()
        )

    def _indices(self, connections: Sequence[Connection]) -> tuple[int, ...]:
        return tuple(self._connections[connection] for connection in connections)


def _segments(scored: Scored) -> int:
    return scored.segments
