"""Measures a student's bot in a short league at one table, a slice at a time. No Django."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.common.processes import Heartbeat
from games.trains import league
from games.trains.manager import Table
from games.trains.map import Map
from games.trains.plugins.sandbox import Code
from games.trains_site.contests.trials import HOUSE, YOU

DEALS = 25
MAX_SECONDS = 30  # of play, not of waiting. A slow bot gets fewer deals.


class Measure(NamedTuple):
    deals: int = 0
    standings: Sequence[league.Standing] = ()
    verdict: str = ""  # against the earlier version, if there is one


class Measuring:
    """`earlier` has the source of one earlier version by name, or none."""

    def __init__(self, source: str, earlier: Mapping[str, str], game_map: Map, seed: int) -> None:
        self._earlier = earlier
        self._plugins = {name: Code.of(text) for name, text in {YOU: source, **earlier}.items()}
        names = [*self._plugins, *HOUSE][: league.SEATS]
        self._plan = league.League(game_map, [(name, name) for name in names], DEALS, seed)

    def play(
        self, so_far: Measure, unfinished: Sequence[Table], seconds: float, heartbeat: Heartbeat
    ) -> tuple[Measure, list[Table]]:
        """Goes on for about that long. Only whole deals count, so it also returns the rest."""
        # It stops after the first deal, since a whole class may be waiting for its first figures.
        end = self._plan.games if so_far.deals else league.SEATS
        to_play = range(so_far.deals * league.SEATS + len(unfinished), end)
        played = league.play_games(self._plan, self._plugins, to_play, heartbeat, seconds)
        games = [*unfinished, *(each.table for each in played)]
        while len(games) >= league.SEATS:
            so_far, games = self._add(so_far, games[: league.SEATS]), games[league.SEATS :]
        return so_far, games

    def _add(self, so_far: Measure, deal: Sequence[Table]) -> Measure:
        totals = league.tally([deal], self._plan.strategies)
        for row in so_far.standings:
            totals[row.name].add(row.totals)
        standings = league.standings(self._plan, totals)
        by_name = {row.name: row for row in standings}
        verdicts = (league.compare(by_name[YOU], by_name[name]).sentence for name in self._earlier)
        return Measure(so_far.deals + 1, standings, next(verdicts, ""))


def is_over(measure: Measure, seconds: float) -> bool:
    has_hung = any("time-out" in row.totals.faults for row in measure.standings)
    return measure.deals >= DEALS or seconds >= MAX_SECONDS or has_hung
