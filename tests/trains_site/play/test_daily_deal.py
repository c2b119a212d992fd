from datetime import datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.trains_site.play import visitors
from games.trains_site.play.daily_deals import DailyDeal, DailyEntry, Tally
from games.trains_site.play.models import Game
from tests import pages
from tests.trains_site.play.playing import finish, state, stored

DAILY = "/trains/daily/"


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_day(day):
        now = datetime.fromisoformat(f"2026-03-{day:02}T12:00Z")
        monkeypatch.setattr(timezone, "now", lambda: now)

    set_day(1)
    return set_day


def visitor(client):
    return client.get("/healthz").wsgi_request.visitor


def streak(client):
    return pages.texts(client.get(DAILY, follow=True), ".statistics dd")


def test_everyone_gets_one_game_of_the_same_deal_and_another_tomorrow(client, stranger, set_day):
    assert client.get(DAILY).status_code == 200
    assert not Game.objects.exists()
    anns, bobs = client.post(DAILY, {"name": "Ann"}).url, stranger.post(DAILY).url
    assert client.post(DAILY).url == client.get(DAILY).url == anns != bobs
    assert stored(anns).config == stored(bobs).config
    assert stored(anns).names == ["Ann", "Buy-Now", "Planner"]
    assert stored(bobs).names == ["Player 1", "Buy-Now", "Planner"]
    set_day(2)
    assert stored(client.post(DAILY).url).deck != stored(anns).deck


def test_how_everyone_did_and_a_result_that_gives_nothing_away(client, stranger):
    stranger.post(f"{stranger.post(DAILY).url}resign/")
    other = Client()
    low = finish(other, other.post(DAILY).url, "Buy-Now")
    game = client.post(DAILY).url
    score = finish(client, game, "Planner")
    assert score > low
    page = client.get(game)
    assert "You beat 2 of 2 other players." in pages.text(page, ".statistics")
    result = pages.text(page, "#result")
    assert f"{score} points" in result
    assert result.endswith(DAILY)
    assert not [city for city in stored(game).config.map.cities if city.name in result]
    assert "Daily deal of 1 Mar 2026" in pages.text(client.get("/history/"))


def test_a_streak_counts_days_finished_on_time_and_resigning_ends_it(client, set_day):
    finish(client, client.post(DAILY).url)
    set_day(2)
    assert "1 day. Finish today’s to keep it." in pages.text(client.get("/"))
    finish(client, client.post(DAILY).url)
    assert streak(client) == ["2", "2", "2"]
    set_day(3)
    late = client.post(DAILY).url
    set_day(4)
    finish(client, late)
    finish(client, client.post(DAILY).url)
    assert streak(client) == ["1", "2", "4"]
    set_day(5)
    client.post(f"{client.post(DAILY).url}resign/")
    assert streak(client) == ["0", "2", "5"]


def test_playing_it_again_does_not_count(client):
    game = client.post(DAILY).url
    client.post(f"{game}resign/")
    again = client.post(f"{game}again/").url
    finish(client, again)
    assert client.get(DAILY).url == game
    assert streak(client) == ["0", "0", "1"]
    assert Tally.objects.get().players == 1
    assert not pages.texts(client.get(again), "#result, #challenge")


def test_todays_games_open_only_to_those_who_have_finished_theirs(client, stranger, set_day):
    game = client.post(DAILY).url
    finish(client, game)
    again = client.post(f"{game}again/").url
    assert state(client, game)["par"]
    challenge = stored(game).scorecards.get().get_absolute_url()
    paths = [challenge, again, *(game + each for each in ["", "replay/", "state.json"])]

    def refused(browser):
        return {browser.get(path).status_code == 403 for path in paths}

    assert refused(stranger) == {True}
    assert stranger.post(challenge).status_code == 403
    own = stranger.post(DAILY).url
    assert refused(stranger) == {True}
    assert stranger.post(f"{own}again/").url == own
    stranger.post(f"{own}resign/")
    assert refused(stranger) == {False}
    set_day(2)
    assert refused(Client()) == {False}


def test_merging_keeps_the_game_that_keeps_the_streak(client, stranger, set_day):
    finish(stranger, stranger.post(DAILY).url)
    set_day(2)
    resigned, finished = client.post(DAILY).url, stranger.post(DAILY).url
    client.post(f"{resigned}resign/")
    finish(stranger, finished)
    visitors.visitor_data().merge(visitor(stranger), visitor(client))
    assert client.get(DAILY).url == finished
    assert streak(client) == ["2", "2", "2"]
    assert sum(Tally.objects.filter(deal="2026-03-02").values_list("players", flat=True)) == 1
    assert not pages.texts(client.get(resigned), "#result")


def test_forgetting_leaves_only_the_tally_and_pruning_takes_that(client, stranger, set_day):
    client.post(f"{client.post(DAILY).url}resign/")
    client.post("/history/forget/")
    assert not DailyEntry.objects.exists()
    assert Tally.objects.get().players == 1
    stranger.post(DAILY)
    Game.objects.update(changed=timezone.now())
    set_day(9)
    stranger.post(DAILY)
    assert visitors.visitor_data().prune(timezone.now() - timedelta(days=2)) == 1
    assert DailyDeal.objects.get().day.day == 9
    assert not Tally.objects.exists()
