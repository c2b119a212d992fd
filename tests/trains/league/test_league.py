from collections import Counter
from random import Random

import pytest

from games.trains import league, roster
from games.trains.events import Ejected, Fault, Ranked
from games.trains.generator import random_map
from games.trains.input import BadInput, Entrant
from games.trains.league import League, Totals, schedule
from games.trains.league.interval import score_and_interval
from games.trains.league.totals import PARTS, Record
from games.trains.manager import Table

MAP = random_map(Random(1))


def plan(*strategies, deals=3, **options):
    entrants = [Entrant(f"P{number}", each) for number, each in enumerate(strategies)]
    return League(MAP, entrants, deals, seed=7, **options)


def table_of(league_):
    return league.standings(league_, league.play_everywhere(league_, {}, jobs=1))


def games_of(league_, table):
    with roster.player_factory(MAP, "written") as new_player:
        return list(league_.play(table, new_player))


@pytest.mark.parametrize(
    ("entrants", "seats", "sizes"),
    [(2, 4, (2,)), (5, 4, (3, 2)), (9, 4, (3, 3, 3)), (5, 2, (3, 2)), (15, 8, (8, 7))],
)
def test_tables_are_even_and_nobody_sits_alone(entrants, seats, sizes):
    assert schedule.table_sizes(entrants, seats) == sizes


@pytest.mark.parametrize("entrants", range(2, 24))
def test_after_any_number_of_deals_all_have_played_within_one_game_of_each_other(entrants):
    sizes, games = schedule.table_sizes(entrants, 4), Counter()
    for deal in range(30):
        seating = schedule._seating(sizes, 7, deal)
        assert sorted(seating) == list(range(entrants))
        games.update(dict(zip(seating, (n for n in sizes for _ in range(n)), strict=True)))
        assert max(games.values()) - min(games.values()) <= 1


def test_a_table_plays_one_deal_from_every_seat_and_so_does_the_next_table():
    eight = plan(*["Buy-Now"] * 8)
    first, second, next_deal = (games_of(eight, table) for table in (0, 1, 2))
    assert [game.seats[0] for game in first] == list(first[0].seats)
    assert [(game.round, game.number) for game in first + second] == [(1, n) for n in range(1, 9)]
    openings = {game.events[1][2:] for game in first + second}
    assert len(openings) == 1
    assert next_deal[0].events[1][2:] not in openings


def test_the_score_is_the_share_of_opponents_beaten():
    def game(ranks, *ejected):
        out = [Ejected(name, "play", 1, "crash", Fault("exception")) for name in ejected]
        return Table(1, 1, 1, ("A", "B", "C", "D"), (*out, Ranked(ranks)))

    games = [game((("A",), ("B", "C"), ("D",))), game((("B",), ("A",)), "C", "D")]
    totals = league.tally([games], {"A": "X", "B": "X", "C": "Y", "D": "Y"})
    scores = {name: each.parts / PARTS for name, each in totals.items()}
    assert scores == {"A": 5 / 6, "B": 4.5 / 6, "C": 1.5 / 6, "D": 0}
    assert totals["B"].against == {"X": Record(1, 0, 1), "Y": Record(3, 1, 0)}


def test_two_identical_bots_come_out_level_and_a_better_one_ahead():
    assert [(row.score, row.place) for row in table_of(plan("Hold-10", "Hold-10"))] == [
        (0.5, 1)
    ] * 2
    best, *others = table_of(plan("Buy-Now", "Planner", "Hold-10", deals=12))
    assert (best.strategy, best.best_place, best.worst_place) == ("Planner", 1, 1)
    assert [(row.best_place, row.worst_place) for row in others] == [(2, 3)] * 2


def test_an_ejection_costs_that_game_only():
    *_, cheat = table_of(plan("Cheat", "Buy-Now", deals=4))
    assert (cheat.totals.games, cheat.totals.faults, cheat.score) == (8, {"illegal move": 8}, 0)
    assert cheat.totals.highlights == {"ejection": (0, 1, 1)}


def test_points_and_highlights_are_those_of_the_games():
    two = plan("Planner", "Buy-Now")
    games = [game for table in two.tables for game in games_of(two, table)]
    points = {(g.round, g.number): {s.player: s.total for s in g.scores} for g in games}
    leads = {game: each["P0"] - each["P1"] for game, each in points.items()}
    own = next(row.totals for row in table_of(two) if row.name == "P0")
    total = sum(each["P0"] for each in points.values())
    assert own.segments + own.destinations + own.longest_path == total
    assert float(sum(own.rounded_points)) == pytest.approx(total / 6, abs=0.15)
    assert leads[own.highlights["best"][1:]] == max(leads.values())
    assert leads[own.highlights["worst"][1:]] == min(leads.values())


def sample(scores):
    parts = [round(score * PARTS) for score in scores]
    return Totals(deals=len(parts), parts=sum(parts), squares=sum(each**2 for each in parts))


@pytest.mark.parametrize("chance", [0.5, 0.9])
def test_the_interval_holds_the_true_score_about_19_times_in_20(chance):
    random, held = Random(1), 0
    for _ in range(600):
        deals = [sum(random.random() < chance for _ in range(4)) / 4 for _ in range(25)]
        _, low, high = score_and_interval(sample(deals))
        held += low <= chance <= high
    assert 0.92 <= held / 600 <= 0.98


def test_a_few_deals_prove_little_however_alike_they_are():
    assert score_and_interval(sample([1])) == (1, 0, 1)
    assert score_and_interval(sample([1, 1, 1]))[1] < 0.5
    assert 0.8 < score_and_interval(sample([1] * 25))[1] < 0.9


def standing(scores):
    totals = sample(scores)
    return league.Standing("", "", totals, *score_and_interval(totals), 1, 1, 1)


@pytest.mark.parametrize(
    ("scores", "answer"),
    [
        ([1, 1, 1, 0.5] * 10, "yes"),
        ([0, 0, 0, 0.5] * 10, "no"),
        ([0.5] * 500, "no"),
        ([1, 0, 1, 0, 1] * 4, "not clear yet"),
    ],
)
def test_one_version_against_another(scores, answer):
    verdict = league.compare(standing(scores), standing([1 - score for score in scores]))
    assert verdict.is_better == answer
    assert (verdict.deals_needed is None) == (answer != "not clear yet")


def test_the_deals_that_it_would_take_do_settle_it():
    def verdict(deals):
        scores = [1, 0, 1, 0, 1] * (deals // 5)
        return league.compare(standing(scores), standing([1 - score for score in scores]))

    needed = verdict(20).deals_needed
    assert (verdict(needed).is_better, verdict(needed // 4).is_better) == ("yes", "not clear yet")


def test_too_many_games_and_too_small_a_map_are_refused():
    with pytest.raises(BadInput, match=r"200,002 games, and the limit is 200,000.*100,000 deals"):
        plan("Buy-Now", "Buy-Now", deals=100_001)
    with pytest.raises(BadInput, match="it has 6, and a table of 2 needs 7"):
        League(random_map(Random(1), 4), [Entrant("A", "Cheat"), Entrant("B", "Cheat")], 1, 1)
