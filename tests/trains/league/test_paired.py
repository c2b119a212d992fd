"""The error rates of the paired test, for someone who keeps looking."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from games.trains.league.paired import gap
from games.trains.league.totals import PARTS

THIRD = PARTS // 3
# Weights by the difference, in opponents beaten of three.
EQUAL = {
    "unlike": {-3: 3, -2: 8, -1: 19, 0: 40, 1: 19, 2: 8, 3: 3},
    "mostly zero": {-1: 2, 0: 96, 1: 2},
    "a small gain and a rare crash": {-3: 3, 0: 88, 1: 9},
}
TEN_POINTS_BETTER = {
    "unlike": {-3: 2, -2: 6, -1: 15, 0: 38, 1: 21, 2: 12, 3: 6},
    "mostly zero": {0: 90, 3: 10},
}


def looks(weights, random):
    """At every one of the first deals, and then ever more seldom, to be quick."""
    deals = Counter()
    for look in count():
        deals.update(THIRD * n for n in random.choices([*weights], weights.values(), k=1 + look))
        yield gap(deals)


def answers(weights, runs):
    random = Random(1)
    return Counter(
        next(look.answer for look in looks(weights, random) if look.answer) for _ in range(runs)
    )


@pytest.mark.parametrize("case", EQUAL)
def test_an_equal_bot_is_seldom_called_better_or_worse_at_any_look(case):
    assert sum(n * weight for n, weight in EQUAL[case].items()) == 0

    assert answers(EQUAL[case], runs=100)["same"] >= 95


@pytest.mark.parametrize("case", TEN_POINTS_BETTER)
@pytest.mark.parametrize(("sign", "answer"), [(1, "better"), (-1, "worse")])
def test_ten_points_are_found(case, sign, answer):
    weights = {sign * n: weight for n, weight in TEN_POINTS_BETTER[case].items()}
    assert sum(n * weight for n, weight in weights.items()) == sign * 30

    assert answers(weights, runs=50)[answer] >= 45


def test_a_run_of_small_gains_does_not_rule_out_a_rare_crash():
    """An equal bot may gain a third 3 times in 4, and so 8 times running 1 time in 10."""
    assert gap({THIRD: 8}).answer is None


def test_bots_that_never_differ_are_the_same_within_100_deals():
    assert gap({0: 50}).answer is None
    assert gap({0: 100}).answer == "same"


def test_the_ends_are_where_the_money_has_grown_40_times():
    def money(v):
        return sum((1 + s * (1 - v) / (1 + v)) ** 6 for s in (0.05, 0.2, 0.4, 0.7, 0.99)) / 5

    _, low, high = gap({PARTS: 6})

    assert money(low) >= 40 > money(low + 0.001)
    assert high == 1
    assert gap({-PARTS: 6}) == (-1, -1, -low)


def test_very_many_deals_do_not_overflow():
    assert gap({PARTS: 50_000, 0: 50_000}) == pytest.approx((0.5, 0.49, 0.51), abs=0.01)
