"""How often Measure is right. Pairs of bots play a pool of deals once, and runs draw from it."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, median, quantiles

from benchmarks.report import figure
from games.sandbox import Source
from games.trains.league.totals import PARTS
from games.trains_site.exercise import trials
from games.trains_site.exercise.figures import SCORED_DEALS, Figures, Result
from games.trains_site.exercise.measuring import play_deal
from games.trains_site.maps.gallery import EUROPE

HOUSE_DEALS = 1500
SANDBOX_DEALS = 500
RUNS = 300

CHANCER = b"""
import random
from games.trains.helpers import *
from games.trains.strategy import Strategy

class Chancer(Strategy):
    def keep(self, offered):
        return random.sample(offered, 2)

    def play(self, state):
        return random.choice(affordable(self.map, state) or [MORE_CARDS])
"""

Pair = tuple[Result, Result]


def main() -> None:
    better = pool("Hold-10", "Buy-Now", HOUSE_DEALS)
    gap = fmean(yours.sums.parts - rival.sums.parts for yours, rival in better) / PARTS
    figure("Hold-10's lead over Buy-Now", 100 * gap, " points")
    found = runs("Hold-10 against Buy-Now", better)
    figure("Called better", share([ending == "better" for ending, _ in found]), "%", at_least=90)

    twins = [Source("bot.py", CHANCER + more) for more in (b"", b"random.seed(random.random())")]
    equal = pool(twins[0], twins[1], SANDBOX_DEALS)
    # The twins are interchangeable, and this takes the pool's own luck out of its mean.
    found = runs("A random bot against its twin", [*equal, *((b, a) for a, b in equal)])
    wrong = [bool(answers & {"better", "worse"}) for _, answers in found]
    figure("Called better or worse, had it been stopped at any deal", share(wrong), "%", at_most=5)


def pool(yours: Source | str, rival: Source | str, deals: int) -> list[Pair]:
    def result(bot: Source | str, deal: int) -> Result:
        game = play_deal(bot, EUROPE.map, deal)
        if game.problem:
            raise RuntimeError(game.problem)
        return Result.of(game.table, trials.YOU)

    return [(result(yours, deal), result(rival, deal)) for deal in range(1, deals + 1)]


def runs(what: str, pairs: Sequence[Pair]) -> list[tuple[str, set[str | None]]]:
    """How each ended, and every answer that it would have given on the way."""
    random, deals = Random(1), []
    found: list[tuple[str, set[str | None]]] = []
    for _ in range(RUNS):
        figures, early = Figures(), set()
        while not (ending := figures.ending):
            figures.add(*random.choice(pairs), problem=None)
            if figures.deals < SCORED_DEALS:
                early.add(figures.gap.answer)
        found.append((ending, {ending, *early}))
        deals.append(figures.deals)
    figure(f"{what}: the median run", round(median(deals)), " deals")
    figure("9 runs in 10 end within", round(quantiles(deals, n=10)[-1]), " deals")
    return found


def share(flags: Sequence[bool]) -> float:
    return 100 * fmean(flags)
