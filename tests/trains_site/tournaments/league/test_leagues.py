import csv
import json
import os
import signal
from contextlib import suppress
from datetime import timedelta
from random import Random
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.common.jobs.models import Status
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.league import counting
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.models import Highlight, Tournament
from tests import pages
from tests.servers import wait_for
from tests.trains_site.contests.contest import work
from tests.trains_site.tournaments.inputs import TWO_CITIES, crowd, finishes, sample_files, xleague
from tests.trains_site.tournaments.test_presenting import slides

PLAYERS = [
    *(["Ann", "Planner"], ["Bob", "Buy-Now"], ["Cy", "Buy-Now"]),
    *(["Di", "Cheat"], ["Ed", "Hold-10"]),
]
FILES = {"map": sample_files()["map"], "players": json.dumps(PLAYERS).encode()}


@pytest.fixture
def start(upload, monkeypatch):
    """Its batches have 17 games, so they cut through deals and tables."""
    for limit in ("FIRST_BATCH_GAMES", "MAX_BATCH_GAMES"):
        monkeypatch.setattr(leagues, limit, 17)
    monkeypatch.setattr(leagues, "MAX_BATCH_SECONDS", 600)

    def start(files=FILES, deals=12):
        response = upload(files, format="league", deals=deals, seed=7)
        return Tournament.objects.get(key=response.url.split("/")[2])

    return start


def run(league, *starts):
    """Plays the batches that start there, or else all that is left."""
    for start in starts:
        leagues.run_batch(league.key, league.attempt, start)
    if not starts:
        work()
    return Tournament.objects.get(pk=league.pk)


def everything(league):
    highlights = Highlight.objects.filter(entrant__tournament=league)
    kept = {(each.entrant.key, each.kind): each.played for each in highlights}
    return league.total, league.result(), [each.standing for each in league.entrants.all()], kept


def result(client, league):
    return client.get(f"{league.get_absolute_url()}result.json")


def test_batches_in_any_order_and_twice_give_what_xleague_prints(client, start):
    league = start()
    assert leagues.next_batches(league) == [0, 17, 34, 51]
    assertContains(client.get(run(league, 51, 17, 51).get_absolute_url()), "Game 26 of 60")
    assert (result(client, league).status_code, leagues.next_batches(league)) == (202, [0, 34])
    run(league, 0, 17, 34, 34)
    assert result(client, league).content == xleague(FILES, "--deals", "12", "--seed", "7")
    assert not league.batches.exists()


def test_a_batch_that_two_workers_play_at_once_counts_once(start, monkeypatch):
    league, play = start(), leagues._play

    def let_another_finish_first(*arguments):
        monkeypatch.setattr(leagues, "_play", play)
        run(league, 0)
        return play(*arguments)

    monkeypatch.setattr(leagues, "_play", let_another_finish_first)
    assert run(league, 0).done == 17
    assert sum(entrant.totals.deals for entrant in league.entrants.all()) == 15


@pytest.mark.parametrize("seed", range(4))
def test_finishing_now_gives_what_the_seed_gives_for_that_many_deals(
    admin_client, start, monkeypatch, seed
):
    league, random = start(deals=40), Random(seed)
    monkeypatch.setattr(counting, "ENTRANTS_A_WRITE", 2)
    while league.deals_played <= seed:
        monkeypatch.setattr(leagues, "MAX_BATCH_SECONDS", random.choice([0, 600]))
        league = run(league, random.choice(leagues.next_batches(league)[:3]))
    deals = league.deals_played
    admin_client.post(f"{league.get_absolute_url()}finish/")
    league = run(league)
    assert (league.status, league.deals, league.batches.count()) == (Status.FINISHED, deals, 0)
    assert everything(league) == everything(run(start(deals=deals)))


def test_a_batch_that_is_saved_after_the_finish_does_not_count(start, monkeypatch):
    league, play = run(start(), 0), leagues._play

    def finish_meanwhile(*arguments):
        league.finish_now()
        with monkeypatch.context() as patch, suppress(OperationalError):
            patch.setattr(counting, "store_standings", Mock(side_effect=OperationalError))
            leagues.advance(league.key, league.attempt)
        return play(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(leagues, "_play", finish_meanwhile)
        league = run(league, 17)
    assert everything(league) == everything(run(start(deals=3)))


def test_deals_that_a_dead_worker_left_uncounted_are_counted_later(start, monkeypatch):
    league = start()
    with monkeypatch.context() as patch:
        patch.setattr(counting, "_add", Mock(side_effect=OperationalError))
        with pytest.raises(OperationalError):
            run(league, 0)
    assert everything(run(league)) == everything(run(start()))


def test_a_slow_batch_leaves_its_other_games_to_short_batches(start, monkeypatch):
    monkeypatch.setattr(leagues, "MAX_BATCH_SECONDS", 0)
    league = run(start(), 0)
    assert (league.done, leagues.next_batches(league)[:3]) == (1, [1, 2, 3])


def test_finishing_before_any_deal_is_whole_ends_with_the_first(admin_client, start):
    league = run(start(), 17)
    page = admin_client.post(f"{league.get_absolute_url()}finish/", follow=True)
    assert "plays on, and ends with the first" in pages.text(page, "#outlook")
    assert run(league).deals == 6


def test_its_page_tells_how_long_it_will_take(client, start):
    league = run(start(), 0)
    Tournament.objects.update(started=timezone.now() - timedelta(minutes=17))
    page = client.get(league.get_absolute_url())
    assert pages.text(page, "#outlook") == "3 deals complete. The rest will take about 43 minutes."
    assert not pages.texts(page, "#finish")


def test_it_keeps_only_each_entrants_best_worst_and_first_ejection(client, start):
    league = run(start())
    assert (Highlight.objects.count(), league.tables.count()) == (4 * 2 + 1, 0)
    for entrant in league.entrants.all():
        for kept in entrant.highlights.all():
            assert kept.played[:2] == entrant.totals.highlights[kept.kind][1:]
            assertContains(client.get(f"{entrant.get_absolute_url()}{kept.kind}/"), entrant.name)


def test_the_pages_say_who_cannot_be_told_apart_and_why_someone_was_ejected(client, start):
    league = run(start())
    assertContains(client.get(league.get_absolute_url()), "Ann is clearly the best")
    url = league.get_absolute_url()
    bob, di = (client.get(f"{url}entrants/{number}/") for number in (2, 4))
    assertContains(bob, "It cannot be told apart from Cy, Ed and Di, so it could be 2nd to 5th.")
    assertContains(bob, "It was never ejected")
    assertContains(di, "× illegal move")
    assertContains(di, "only acquire a connection that is on the map")
    text = client.get(f"{url}standings.csv").content.decode("utf-8-sig")
    scores = [each["score"] for each in result(client, league).json()["standings"]]
    assert [float(row["Score"]) for row in csv.DictReader(text.splitlines())] == scores


def test_the_slides_reveal_it_from_the_bottom_up(client, start):
    league = run(start(FILES | {"players": json.dumps(crowd(19)).encode()}, deals=1))
    names = [entrant.name for entrant in league.entrants.all()]
    _, first_cheater, second_cheater, *table, podium = slides(client, league)
    for slide, (name, _) in zip([first_cheater, second_cheater], crowd(19)[::10], strict=True):
        assert pages.text(slide, "h1") == name
        assert "a connection that is on the map" in pages.text(slide, ".stage-rule")
    seen = []
    for slide in table:
        shown = [name for name in names if name in slide.text]
        seen += [name for name in reversed(shown) if name not in seen]
        assert (names[0] in shown) == (slide is table[-1])
    assert seen == names[::-1]
    assert pages.text(podium, "h1").startswith("Too few games to tell")
    assert not pages.texts(podium, ".podium .slide-name, .podium-star, .celebration")


def test_a_clear_leader_is_crowned(client, start):
    podium = slides(client, run(start(players("Planner", "Cheat"))))[-1]
    assert "clearly the best" in pages.text(podium, "h1")
    assert pages.texts(podium, ".podium-1 .slide-name") == ["Ann"]
    assert pages.texts(podium, ".podium-star, .celebration") == ["★", ""]


def test_cancelling_stops_a_batch_and_a_retry_goes_on_from_there(admin_client, start, monkeypatch):
    league = run(start(), 0)
    with monkeypatch.context() as patch:
        patch.setattr(strategies, "build_sandbox", lambda *_: league.cancel())
        assert run(league).status == Status.CANCELLED
    admin_client.post(f"{league.get_absolute_url()}retry/")
    league.refresh_from_db()
    assert leagues.next_batches(league) == [17, 34, 51]
    assert run(league).status == Status.FINISHED


@pytest.mark.parametrize(
    ("changes", "deals", "message"),
    [
        ({}, 40_001, "200,005 games, and the limit is 200,000"),
        ({}, "9" * 30, "the limit is 200,000"),
        ({}, "many", "Enter a whole number"),
        ({}, "1,00", "Enter a whole number"),
        ({"map": TWO_CITIES}, 1, "it has 1, and a table of 3 needs 9"),
        ({"players": crowd(5001)}, 1, "takes up to 5,000"),
    ],
)
def test_too_much_is_refused_at_once(upload, changes, deals, message):
    files = FILES | {kind: json.dumps(value).encode() for kind, value in changes.items()}
    assertContains(upload(files, format="league", deals=deals), message)
    assert not Tournament.objects.exists()


def test_a_knock_out_offers_a_league_of_the_same_players(admin_client, played):
    url = played().get_absolute_url()
    assertContains(admin_client.get(url), f"{url}again/?format=league")
    desk = admin_client.get(f"{url}again/?format=league", follow=True).context["desk"]
    assert (desk.options.is_league, len(desk.overview.players)) == (True, 30)


def test_a_league_has_none_of_a_knock_outs_pages(client, start):
    url = run(start(deals=1)).get_absolute_url()
    assertNotContains(client.get(url), "record")
    paths = ["rounds/1/", "standings/", "player/?name=Ann", "record/", "entrants/9/"]
    assert {client.get(url + path).status_code for path in paths} == {404}


@pytest.mark.postgresql
def test_two_workers_finish_a_league_after_a_kill_and_a_knock_out_does_not_wait(site):
    site.serve("--no-worker")
    doomed, admin = site.start("worker"), site.admin()
    files = FILES | {"players": json.dumps(crowd(40)).encode()}
    endless = admin.post("/tournaments/new/", format="league", deals=5000, **files).path
    wait_for(lambda: "Game " in admin.get(endless).text)
    finishes(admin, admin.post("/tournaments/new/", **sample_files()).path)
    admin.post(f"{endless}cancel/")

    path = admin.post("/tournaments/new/", format="league", deals=40, seed=7, **files).path
    wait_for(lambda: "Game " in admin.get(path).text)
    os.killpg(doomed.popen.pid, signal.SIGKILL)
    assert admin.get(f"{path}result.json").status == 202
    site.start("worker"), site.start("worker")
    assert finishes(admin, path).encode() == xleague(files, "--deals", "40", "--seed", "7")


def players(*strategies):
    names = ["Ann", "Bob", "Cy"]
    return FILES | {"players": json.dumps(list(zip(names, strategies, strict=False))).encode()}


def test_equal_bots_are_level(client, start):
    url = run(start(players("Hold-10", "Hold-10"))).get_absolute_url()
    assert pages.text(client.get(url), "#verdict") == "Level: Ann and Bob have the same score."
    assert pages.text(client.get(f"{url}present/?slide=2"), "h1").startswith("Level")


def test_two_deals_are_too_few_to_tell(client, start):
    url = run(start(deals=2)).get_absolute_url()
    table = client.get(url)
    assert pages.text(table, "#verdict").startswith("Too few games to tell")
    assert "Could be" not in pages.text(table)
    assert "Too few games to tell" in pages.text(client.get(f"{url}entrants/1/"))


@pytest.mark.parametrize(("points", "mean"), [(65, "16.3"), (-65, "-16.3"), (63, "15.8")])
def test_a_mean_is_the_same_on_the_page_and_in_the_csv(client, start, points, mean):
    league = run(start(players("Hold-10", "Hold-10"), deals=2))
    for entrant in league.entrants.all():
        entrant.totals_data |= {"games": 4, "destinations": points}
        entrant.score = 0.8125
        entrant.save()
    page = client.get(entrant.get_absolute_url())
    rows = client.get(f"{league.get_absolute_url()}standings.csv").content.decode().splitlines()
    assert "a score of 81.3%" in pages.text(page)
    assert f"Destinations{mean}20" in pages.texts(page, "tr")
    assert next(csv.DictReader(rows))["Destinations"] == mean


@pytest.mark.parametrize("typed", ["1,000", "1 000", "1.000", "1000"])
def test_deals_may_be_typed_with_a_separator(start, typed):
    assert start(deals=typed).deals == 1000
