"""How often Planner beats three of Hold-10 and Buy-Now.

Each game has its own random map of 20 cities and 40 connections, its own shuffle and its own
three opponents, and the seat goes round. A tie for first place does not count as a win.
"""

from collections import Counter
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Literal

from games.trains import roster
from games.trains.generator import random_map
from games.trains.manager import Tournament

SEEDS = range(4000)  # Tune on seeds from 1,000,000 up, and never on these.
SEATS = 4
OPPONENTS = ("Hold-10", "Buy-Now")
CONFIDENCE = 0.95

Result = Literal["won", "tied", "lost", "ejected"]


def main() -> None:
    print(f"{len(SEEDS):,} games each, against three of {' and '.join(OPPONENTS)}:")
    for strategy in ("Planner", "Buy-Now"):
        results = Counter(play(strategy, seed) for seed in SEEDS)
        low, high = wilson_interval(results["won"], len(SEEDS))
        print(
            f"{strategy} wins {results['won'] / len(SEEDS):.1%} outright "
            f"({CONFIDENCE:.0%} confidence interval {low:.1%} to {high:.1%}); "
            f"{results['tied']} ties for first place, {results['ejected']} ejections"
        )


def play(strategy: str, seed: int) -> Result:
    random = Random(seed)
    game_map = random_map(random)
    entrants = [(f"Opponent {seat}", random.choice(OPPONENTS)) for seat in range(SEATS)]
    entrants[seed % SEATS] = ("Candidate", strategy)
    with roster.open_players(entrants, game_map) as players:
        (table,) = Tournament(players, deck=None, seed=seed).play()
    if "Candidate" in table.winners:
        return "won" if len(table.winners) == 1 else "tied"
    return "ejected" if table.ejections else "lost"


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the usual normal interval, it holds up for rates near 100%."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (wins + z**2 / 2) / (games + z**2)
    margin = z * sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return middle - margin, middle + margin
