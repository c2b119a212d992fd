import re
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.trains_site.tournaments.knockout import running
from games.trains_site.tournaments.models import Tournament
from tests import pages
from tests.trains_site.tournaments.inputs import crowd

HTMX = {"HX-Request": "true"}


def present(client, tournament, query="", **options):
    return client.get(f"{tournament.get_absolute_url()}present/{query}", **options)


def slides(client, tournament):
    """Each slide, as the big button leads to them."""
    shown = [present(client, tournament)]
    while onward := pages.parse(shown[-1]).select_one("#onward"):
        shown.append(present(client, tournament, onward["href"]))
    return shown


def names(response):
    return set(pages.texts(response, ".slide-name"))


def named_on(shown, *kinds):
    return set().union(*(names(each) for each in shown if each.context["kind"] in kinds))


def test_one_round_at_a_time_and_the_podium_last(client, played):
    tournament = played()
    winners, ejected = tournament.result()
    shown = slides(client, tournament)
    title, seating, scores, *out, final_seating, final, podium = shown
    assert names(title) == set()
    assert len(names(seating)) == len(names(scores)) == tournament.player_count
    assert [len(names(each)) for each in out] == [1, 1, 1, 1, 2]
    assert named_on(out, "cheater", "crashed") == set(ejected)
    assert names(final_seating) == names(final) == set(tournament.tables.get(round=2).played.seats)
    for before in (title, seating, final_seating):
        assert not pages.parse(before).select(".is-winner, .is-out")
    assert pages.texts(podium, ".podium-1 .slide-name") == winners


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
    tournament = played(players=[["Ann", "Buy-Now"], ["Bob", "player-bad-start"]])
    _, crashed, podium = slides(client, tournament)
    assert (names(crashed), names(podium)) == ({"Bob"}, {"Ann"})
    assert "Before the first game" in pages.text(crashed)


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
    text, queries = visit(large, "?slide=3&page=17")
    assert "Cheater 17 of 20" in text
    assert queries == visit(small, "?slide=3")[1]


def test_the_big_button_leads_past_every_player_and_back_leads_the_same_way(client, played):
    # The deck is too short to build with, so three full tables tie.
    strategies = ["Buy-Now"] * 27 + ["Cheat", "player-bad-pick"] * 8
    players = [[name, each] for (name, _), each in zip(crowd(43), strategies, strict=True)]
    tournament = played(players=players, cards=["red", "blue", "green", "white"] * 8)
    shown = slides(client, tournament)
    for kind in ("seating", "scores"):
        assert named_on(shown, kind) == {name for name, _ in players}
    winners, ejected = tournament.result()
    assert (len(winners), len(ejected)) == (24, 16)
    assert named_on(shown, "podium") == set(winners)
    assert named_on(shown, "cheater", "crashed") == set(ejected)
    for before, after in pairwise(shown):
        assert (
            after.context["previous"]
            == f"?slide={before.context['slide']}&page={before.context['page'].number}"
        )


def test_a_teacher_finds_a_tournament_to_present(client, played, django_user_model):
    link = played().get_absolute_url() + "present/"
    assert link not in client.get("/tournaments/").text
    client.force_login(django_user_model.objects.create_user("teacher"))
    assert link in client.get("/tournaments/").text
