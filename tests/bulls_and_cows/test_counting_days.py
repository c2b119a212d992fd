"""Which day a daily secret counts for."""

from datetime import datetime

import pytest
from django.utils import timezone

from games.bulls_and_cows.models import Game
from tests import pages
from tests.bulls_and_cows.steps import play

pytestmark = pytest.mark.django_db

DAILY = "/bulls-and-cows/daily/"


@pytest.fixture
def set_clock(monkeypatch):
    def set_clock(time):
        monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(time))

    return set_clock


def crack(client, game):
    play(client, game, Game.objects.get(pk=game.split("/")[2]).puzzle.secret)
    return client.get(game)


def streak(client):
    return int(pages.text(client.get(DAILY, follow=True), "#streak"))


def test_a_secret_that_is_cracked_after_its_day_adds_nothing_to_the_streak(client, set_clock):
    set_clock("2026-03-01T12:00Z")
    old = client.post(DAILY).url
    set_clock("2026-03-02T12:00Z")
    crack(client, client.post(DAILY).url)
    page = crack(client, old)
    assert "days in a row" not in pages.text(page)
    assert "Its day was over, so it is not in the streak." in pages.text(page)
    assert pages.texts(page, ".statistics dd") == ["1", "1", "2"]


def test_the_day_turns_at_midnight_in_the_sites_time_zone(client, settings, set_clock):
    settings.TIME_ZONE = "America/Los_Angeles"
    set_clock("2026-03-01T15:00-08:00")
    first = client.post(DAILY).url
    set_clock("2026-03-01T23:59-08:00")
    assert client.post(DAILY).url == first
    countdown = pages.parse(crack(client, first)).select_one("#countdown time")
    assert countdown["datetime"] == "2026-03-02T00:00:00-08:00"
    set_clock("2026-03-02T00:01-08:00")
    assert "2 days in a row" in pages.text(crack(client, client.post(DAILY).url))


@pytest.mark.parametrize(
    ("zone", "time"), [("America/Los_Angeles", "02:00Z"), ("Pacific/Auckland", "20:00Z")]
)
def test_a_streak_outlasts_a_change_of_time_zone(client, settings, set_clock, zone, time):
    """At these times it is a day earlier, or a day later, than in UTC."""
    for day in (1, 2, 3):
        set_clock(f"2026-03-0{day}T{time}")
        crack(client, client.post(DAILY).url)
    settings.TIME_ZONE = zone
    assert streak(client) == 3
    for day in (4, 5):
        set_clock(f"2026-03-0{day}T{time}")
        assert streak(client) >= 3
        crack(client, client.post(DAILY).url)
    assert streak(client) == (4 if zone.startswith("America") else 5)
