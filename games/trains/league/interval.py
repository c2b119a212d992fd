"""The 95% interval of a score. A deal's games are not independent, so deals are the sample."""

from math import sqrt

from games.trains.league.totals import PARTS, Totals

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


def score_and_interval(totals: Totals) -> tuple[float, float, float]:
    """The mean of the deals' scores, and its lowest and highest likely values.

    It is Wilson's interval, which holds up near 0 and 1, for as many coin tosses as would have
    the spread that the deals have.
    """
    deals, score = totals.deals, totals.parts / (PARTS * totals.deals)
    if deals == 1:
        return score, 0.0, 1.0
    spread = (deals * totals.squares - totals.parts**2) / (deals * (deals - 1) * PARTS**2)
    # The next deal may be unlike all so far, however alike those were.
    surprise = 1 / (4 * deals**2)
    tosses = deals * (score * (1 - score) + surprise) / (spread + surprise)
    t = _t_value(deals - 1)
    middle = (score * tosses + t**2 / 2) / (tosses + t**2)
    margin = t * sqrt(tosses * score * (1 - score) + t**2 / 4) / (tosses + t**2)
    return score, max(0.0, min(middle - margin, score)), min(1.0, max(middle + margin, score))


def _t_value(freedom: int) -> float:
    """Student's t for 95%, by the first terms of its series. The standard library has no t."""
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
