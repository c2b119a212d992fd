"""What a league's games cost, how it scales, and how honest its intervals are."""

import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, product
from pathlib import Path
from statistics import median

from benchmarks.commands import run, weigh
from benchmarks.environment import POSTGRESQL
from benchmarks.report import figure
from benchmarks.rounds import CORES
from benchmarks.servers import new_site
from benchmarks.site import wait_for_result
from benchmarks.visitor import Visitor
from games.trains import league, roster
from games.trains.input.writing import map_to_text, players_to_text
from games.trains.league.interval import score_and_interval
from games.trains.manager import Tournament
from games.trains_site.maps import choices

XLEAGUE = [str(Path(sys.executable).with_name("xleague")), "--seed", "1"]
MAP = choices.find(choices.DEFAULT)
STRATEGIES = ("Planner", "Hold-10", "Buy-Now", "Buy-Now")
NAMES = ["".join(pair) for pair in product("ABCDEFGH", "aeiou")]
CLASS = list(zip(NAMES, cycle(STRATEGIES)))
INPUT = (map_to_text(MAP) + players_to_text(CLASS)).encode()
ROUNDS = 5
LEAGUES, DEALS = 40, 25


def main() -> None:
    cost_of_a_game()
    cores_and_deals()
    workers()
    coverage()


def cost_of_a_game() -> None:
    """Both sides play the same deal from the same seats: xmanager's, with the league's seed."""
    in_league = in_knock_outs = 0.0
    for seed in range(100):
        plan = league.League(MAP, CLASS[:4], deals=1, seed=seed)
        start = time.process_time()
        league.standings(plan, league.play_everywhere(plan, {}, jobs=1))
        in_league += time.process_time() - start
        with roster.player_factory(MAP, "written") as new_player:
            seatings = [game.seats for game in plan.play(0, new_player)]
        start = time.process_time()
        for seats in seatings:
            entrants = [(name, plan.strategies[name]) for name in seats]
            with roster.open_players(entrants, MAP) as players:
                list(Tournament(players, deck=None, seed=seed).play())
        in_knock_outs += time.process_time() - start
    figure(
        "A game in a league against one in xmanager", in_league / in_knock_outs, "×", at_most=1.2
    )


def cores_and_deals() -> None:
    def seconds(jobs: int, deals: int = 40) -> float:
        return run([*XLEAGUE, "--deals", str(deals), "--jobs", str(jobs)], INPUT).seconds

    def seconds_apart() -> float:
        """What the machine allows: two cores of a virtual machine may share one real core."""
        with ThreadPoolExecutor(2) as threads:
            return max(threads.map(seconds, [1, 1], [20, 20]))

    rounds = [(seconds(1), seconds(2), seconds_apart()) for _ in range(ROUNDS)]
    figure("Two cores against one", median(one / two for one, two, _ in rounds), "×", at_least=1.7)
    figure("Two separate halves against one", median(one / apart for one, _, apart in rounds), "×")
    few, many = (weigh(INPUT, [*XLEAGUE, "--deals", deals]) for deals in ("25", "250"))
    figure("Ten times the deals, time", many[0] / few[0], "×", at_most=11)
    figure(
        f"Ten times the deals, memory against {few[1]:.0f} MB", many[1] / few[1], "×", at_most=1.1
    )


def workers() -> None:
    ratios = []
    with new_site() as site:
        site.serve("--no-worker")
        site.start_worker(CORES[:1])
        admin = site.admin()
        seconds_on_site(admin, deals=1)
        for _ in range(3):
            alone = seconds_on_site(admin)
            second = site.start_worker(CORES[1:2])
            time.sleep(2)  # It says so before DBOS has loaded.
            ratios.append(alone / seconds_on_site(admin))
            second.stop()
    database = "PostgreSQL" if POSTGRESQL else "SQLite"
    figure(
        f"Two workers against one, with a core each, on {database}",
        median(ratios),
        "×",
        at_least=1.7,
    )


def seconds_on_site(admin: Visitor, deals: int = 100) -> float:
    start = time.perf_counter()
    wait_for_result(
        admin, admin.post("/tournaments/new/", map=INPUT, format="league", deals=deals).path
    )
    return time.perf_counter() - start


def coverage() -> None:
    """Entrants of one strategy have one long-run score: their mean over all the leagues."""
    intervals = defaultdict(list)
    for seed in range(LEAGUES):
        plan = league.League(MAP, CLASS[:20], DEALS, seed)
        for name, totals in league.play_everywhere(plan, {}, jobs=2).items():
            intervals[plan.strategies[name]].append(score_and_interval(totals))
    for strategy, found in sorted(intervals.items()):
        long_run = sum(score for score, _, _ in found) / len(found)
        held = sum(low <= long_run <= high for _, low, high in found) / len(found)
        what = f"Of {len(found)} intervals of {strategy}, those that hold {long_run:.3f}"
        figure(what, 100 * held, "%", at_least=92, at_most=98)
