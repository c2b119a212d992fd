import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.trains_site.tournaments.knockout import running
from games.trains_site.tournaments.models import Standing, Table
from tests.pages import parse

HTMX = {"HX-Request": "true"}


def test_renaming(admin_client, played):
    admin_client.post(f"{played().get_absolute_url()}rename/", {"title": "Spring cup"})
    assertContains(admin_client.get("/tournaments/new/"), "Spring cup")


def test_deleting_asks_first_and_then_leaves_nothing(admin_client, played):
    url = played().get_absolute_url()
    assertContains(admin_client.get(f"{url}delete/"), "Delete it")
    assert admin_client.get(url).status_code == 200
    admin_client.post(f"{url}delete/")
    assert admin_client.get(url).status_code == 404
    assert not Table.objects.exists()
    assert not Standing.objects.exists()


def test_a_finished_run_cannot_be_cancelled_or_retried(admin_client, played):
    url = played().get_absolute_url()
    for action in ["cancel", "retry"]:
        assertContains(admin_client.post(f"{url}{action}/", follow=True), "Wanjiru")


def test_a_visitor_is_offered_no_changes(client, played):
    assertNotContains(client.get(played().get_absolute_url()), "Rename")


@pytest.mark.parametrize("page", ["", "present/"])
def test_a_viewers_page_follows_a_retry(client, queued, page):
    tournament = queued()
    tournament.cancel()
    shown = client.get(tournament.get_absolute_url() + page)
    live = parse(shown).select_one("[data-live]")["data-live"]
    assert client.get(live, headers=HTMX)["HX-Reswap"] == "none"
    tournament.refresh_from_db()
    tournament.retry()
    for _ in ["queued", "finished"]:
        assert "HX-Reswap" not in client.get(live, headers=HTMX)
        running.run(tournament.key, tournament.attempt)
