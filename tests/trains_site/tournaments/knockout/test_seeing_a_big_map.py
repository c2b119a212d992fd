from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.trains.generator import random_map
from games.trains.input.writing import map_to_json
from games.trains_site.board import drawings
from games.trains_site.board.models import Drawing
from tests.live import signals_to
from tests.pages import parse
from tests.servers import wait_for
from tests.trains_site.tournaments.inputs import finishes, sample_files

BIG_MAP = map_to_json(random_map(Random(0), drawings.SMALL_CITIES + 1))
PLAYERS = [["Ann", "Buy-Now"], ["Bob", "Hold-10"]]
PAGES = ["", "rounds/1/tables/1/", "rounds/1/tables/1/replay/?turn=10"]
HTMX = {"HX-Request": "true"}


@pytest.fixture
def tournament(played):
    return played(map=BIG_MAP, players=PLAYERS)


def test_a_worker_draws_it_once_for_every_page(client, tournament, monkeypatch):
    drawings.draw(Drawing.objects.get().key)
    monkeypatch.delattr(drawings, "draw_map")
    result, table, replay = (client.get(tournament.get_absolute_url() + page) for page in PAGES)
    assertContains(result, "Map of 61 cities")
    assertContains(table, 'data-highlighted=""')
    assertContains(replay, "data-owner")


@pytest.mark.parametrize("page", PAGES)
def test_a_page_orders_a_missing_drawing_and_waits_for_it(client, tournament, page):
    Drawing.objects.all().delete()  # As the first release left it.
    waiting = client.get(tournament.get_absolute_url() + page)
    assertNotContains(waiting, "data-connection")
    poll = parse(waiting).select_one("#awaited-map")["data-live"]
    assert client.get(poll, headers=HTMX)["HX-Reswap"] == "none"
    with signals_to(waiting):
        drawings.draw(Drawing.objects.get().key)
    answer = client.get(poll, headers=HTMX)
    assert answer["HX-Refresh"] if page else "Map of 61 cities" in answer.text


def test_a_drawing_lasts_as_long_as_a_tournament_uses_it(admin_client, played, tournament):
    twin = played(map=BIG_MAP, players=PLAYERS)
    Drawing.objects.update(created=timezone.now() - timedelta(days=2))
    for deleted, left in [(twin, 1), (tournament, 0)]:
        admin_client.post(f"{deleted.get_absolute_url()}delete/")
        assert Drawing.objects.count() == left


def test_a_real_worker_finds_the_order(running_site):
    admin = running_site.admin()
    path = admin.post("/tournaments/new/", **sample_files(map=BIG_MAP, players=PLAYERS)).path
    finishes(admin, path)
    wait_for(lambda: "Map of 61 cities" in admin.get(path + PAGES[2]).text)
