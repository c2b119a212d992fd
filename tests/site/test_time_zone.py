from datetime import UTC, datetime

import pytest
from django.core.exceptions import ImproperlyConfigured

from games.bulls_and_cows.models import Game
from gamesite import environment
from tests.pages import parse


@pytest.mark.parametrize(
    ("chosen", "expected"), [("", "Asia/Tokyo"), ("America/Los_Angeles", "America/Los_Angeles")]
)
def test_the_site_keeps_the_machines_time_unless_a_zone_is_chosen(site, chosen, expected):
    site.environment |= {"TZ": "Asia/Tokyo", "GAMESITE_TIME_ZONE": chosen}
    assert f"TIME_ZONE = '{expected}'" in site.run("diffsettings")


@pytest.mark.parametrize("name", ["Europe/Berlim", "Europe", "+01:00", "../UTC", "zone.tab"])
def test_an_unknown_zone_is_refused_by_name(monkeypatch, name):
    monkeypatch.setenv("GAMESITE_TIME_ZONE", name)
    with pytest.raises(ImproperlyConfigured, match="such as Europe/Berlin") as refusal:
        environment.time_zone()
    assert f"GAMESITE_TIME_ZONE is {name!r}" in str(refusal.value)


@pytest.mark.django_db
def test_a_time_on_a_page_has_its_offset(client, settings):
    settings.TIME_ZONE = "America/Los_Angeles"
    client.post("/bulls-and-cows/")
    Game.objects.update(created=datetime(2025, 7, 1, 3, tzinfo=UTC))
    assert parse(client.get("/history/")).time["datetime"] == "2025-06-30T20:00:00-07:00"
