"""How Surveyor does against Planner, and how long it thinks.

Each deal is played from every seat, and a tie counts half. Surveyor was tuned on none of these
maps: the random ones have other seeds, and Europe was left out.
"""

import gc
from collections.abc import Iterable, Sequence
from random import Random
from statistics import median
from time import process_time

from benchmarks.report import figure
from games.trains.dealer import Dealer
from games.trains.generator import random_map
from games.trains.input.limits import MAX_CITIES, MAX_CONNECTIONS
from games.trains.league import League, Totals, play_everywhere
from games.trains.league.interval import score_and_interval
from games.trains.map import Destination, Map
from games.trains.player import Action, PlayerState
from games.trains.referee import Referee
from games.trains.strategies.planner import Planner
from games.trains.strategies.surveyor import Surveyor
from games.trains.strategy import HousePlayer
from games.trains_site.maps.gallery import EUROPE

SEEDS = range(200)  # one for each map. Tune on seeds from 1,000,000 up, and never on these.
SIZES = ((10, 20), (15, 35), (20, 40), (30, 50), (50, 100))  # cities and connections
DEALS_A_MAP = 10
DEALS_ON_EUROPE = 200
TIMED_GAMES = 10

DUEL = ("Surveyor", "Planner")
TABLE_OF_FOUR = (*DUEL, "Hold-10", "Buy-Now")


def main() -> None:
    maps = [random_map(Random(seed), *SIZES[seed % len(SIZES)]) for seed in SEEDS]
    duels = play(DUEL, maps, DEALS_A_MAP)["Surveyor"]
    report("Against Planner on random maps", duels, at_least=60)
    report("Against Planner on Europe", play(DUEL, [EUROPE.map], DEALS_ON_EUROPE)["Surveyor"])
    for name, totals in play(TABLE_OF_FOUR, maps, deals=1).items():
        report(f"{name} at a table of four", totals)
    time_moves("20 cities", random_map(Random(0)))
    time_moves("the largest map", random_map(Random(0), MAX_CITIES, MAX_CONNECTIONS))


def play(strategies: Sequence[str], maps: Iterable[Map], deals: int) -> dict[str, Totals]:
    """A league on each map, added up."""
    entrants = [(name, name) for name in strategies]
    totals: dict[str, Totals] = {name: Totals() for name in strategies}
    for seed, game_map in enumerate(maps):
        league = League(game_map, entrants, deals, seed)
        for name, more in play_everywhere(league, plugins={}, jobs=2).items():
            totals[name].add(more)
    return totals


def report(what: str, totals: Totals, at_least: float | None = None) -> None:
    score, low, high = score_and_interval(totals)
    interval = f"95% interval {low:.1%} to {high:.1%}"
    details = f"{interval}; {totals.deals:,} deals, {totals.ejections} ejections"
    figure(f"{what} ({details})", 100 * score, "%", at_least=at_least)


def time_moves(where: str, game_map: Map) -> None:
    """Choosing destinations counts as a move, and includes making the strategy."""
    times: list[float] = []

    class Timed(Surveyor):
        def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
            start = process_time()
            kept = Surveyor(self.map, self.rules).keep(offered)
            times.append(1000 * (process_time() - start))
            return kept

        def play(self, state: PlayerState) -> Action:
            start = process_time()
            action = super().play(state)
            times.append(1000 * (process_time() - start))
            return action

    # A full collection of all that the benchmarks hold takes 50 ms, in whichever move it falls.
    gc.freeze()
    for seed in range(TIMED_GAMES):
        players = {
            each.__name__: HousePlayer(each, game_map, "written") for each in (Timed, Planner)
        }
        Referee(players, Dealer(game_map, None, "written", seed).config()).play()
    gc.unfreeze()
    figure(f"Median move on {where}", median(times), " ms of CPU")
    figure(f"Slowest move on {where}", max(times), " ms of CPU", at_most=50)
