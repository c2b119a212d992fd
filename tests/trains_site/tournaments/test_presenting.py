import re
from html import unescape
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.trains_site.tournaments.knockout import running
from games.trains_site.tournaments.models import Tournament
from tests.trains_site.tournaments.inputs import crowd

HTMX = {"HX-Request": "true"}


def present(client, tournament, query="", **options):
    return client.get(f"{tournament.get_absolute_url()}present/{query}", **options)


def slides(client, tournament):
    """The text of each slide, as the big button leads to them."""
    texts = [present(client, tournament).text]
    while onward := re.search(r'id="onward"[^>]* href="(.*?)"', texts[-1]):
        texts.append(present(client, tournament, unescape(onward[1])).text)
    return texts


def names(text):
    return set(re.findall(r'class="slide-name[^>]*>(.*?)<', text))


def test_one_round_at_a_time_and_the_result_last(client, played):
    tournament = played()
    winners, cheaters = tournament.result()
    title, seating, scores, final_seating, final_scores, result = slides(client, tournament)
    assert names(title) == set()
    assert len(names(seating)) == len(names(scores)) == tournament.player_count
    assert names(final_seating) == set(tournament.tables.get(round=2).played.seats)
    for before in (title, seating, final_seating):
        assert "is-winner" not in before
        assert "is-out" not in before
    assert "is-winner" in final_scores
    assert names(result) == {*winners, *cheaters}


@pytest.mark.parametrize("query", ["?slide=99", "?slide=-1", "?slide=last"])
def test_a_slide_that_does_not_exist_gives_nothing_away(client, played, query):
    assert "Start round 1" in present(client, played(), query).text


def test_it_waits_for_the_run_and_then_offers_the_first_round(client, queued):
    tournament = queued()
    poll = re.search(r'data-live="(\?version=.*?)"', present(client, tournament, "?slide=5").text)[
        1
    ]
    assert present(client, tournament, poll, headers=HTMX).text == ""
    running.run(tournament.key, tournament.attempt)
    ready = present(client, tournament, poll, headers=HTMX).text
    assert "Start round 1" in ready
    assert "data-live" not in ready


@pytest.mark.parametrize(
    ("status", "reason"),
    [("failed", "fault of ours"), ("cancelled", "was cancelled"), ("stopped", "limit of turns")],
)
def test_a_run_without_a_result_says_why(client, queued, status, reason):
    tournament = queued()
    Tournament.objects.update(status=status)
    assert reason in present(client, tournament).text


def test_too_few_destinations(client, played):
    tournament = played(map={"width": 10, "height": 10, "cities": [], "connections": {}})
    assert "has 0 destinations, and these players need 19" in present(client, tournament).text


def test_a_winner_without_a_game(client, played):
    _, result = slides(client, played(players=[["Ann", "Buy-Now"], ["Bob", "player-bad-start"]]))
    assert names(result) == {"Ann", "Bob"}
    assert "before the first game" in result


def test_a_crowd_is_summarised_with_the_queries_of_a_class(client, played):
    def visit(tournament, query):
        with CaptureQueriesContext(connection) as queries:
            return present(client, tournament, query).text, len(queries)

    client.get("/")  # A first visit takes one query fewer.
    small, large = played(), played(players=crowd(200))
    text, queries = visit(large, "?slide=2&page=2")
    assert "200 players at 25 tables" in text
    assert "Tables 5 to 8 of 25" in text
    assert queries == visit(small, "?slide=2")[1]
    text, queries = visit(large, f"?slide={2 * large.round + 1}")
    assert "20 cheaters" in text
    assert queries == visit(small, "?slide=5")[1]


def test_the_big_button_leads_past_every_player_and_back_leads_the_same_way(client, played):
    # The deck is too short to build with, so three full tables tie.
    strategies = ["Buy-Now"] * 27 + ["Cheat", "player-bad-pick"] * 8
    players = [[name, each] for (name, _), each in zip(crowd(43), strategies, strict=True)]
    tournament = played(players=players, cards=["red", "blue", "green", "white"] * 8)
    texts = slides(client, tournament)
    everyone = {name for name, _ in players}
    for revealed in (True, False):
        shown = [t for t in texts if "<h1>Round 1" in t and ("is-revealed" in t) == revealed]
        assert set().union(*map(names, shown)) == everyone
    results = [text for text in texts if "slide-result" in text]
    winners, ejected = tournament.result()
    assert (len(winners), len(ejected)) == (24, 16)
    assert set().union(*map(names, results)) == {*winners, *ejected}
    assert ["8 cheaters" in text for text in results] == [True, True, False]
    assert ["8 crashed or timed out" in text for text in results] == [False, True, True]
    for before, text in pairwise(texts):
        back = unescape(re.search(r'id="back"[^>]* href="(.*?)"', text)[1])
        assert present(client, tournament, back).text == before


def test_a_teacher_finds_a_tournament_to_present(client, played, django_user_model):
    link = played().get_absolute_url() + "present/"
    assert link not in client.get("/tournaments/").text
    client.force_login(django_user_model.objects.create_user("teacher"))
    assert link in client.get("/tournaments/").text
