from copy import deepcopy
from datetime import timedelta

import pytest
from django.utils import timezone

from games.common.jobs.models import Status
from games.trains_site.contests import line_up
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.league import timing
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Setting
from tests import pages
from tests.classrooms.school import new_teacher
from tests.shared_rows import shared_rows
from tests.trains_site.contests.contest import PLANNER, WORKING, Contest, starter_that, work


@pytest.fixture(scope="module")
def two_entries(request):
    with shared_rows(request):
        contest = Contest(new_teacher("teacher"))
        for name, source in [("Ann", PLANNER), ("Bob", WORKING)]:
            contest.save(contest.join(name)[0], source)
        yield contest


@pytest.fixture(autouse=True)
def contest(two_entries, db, monkeypatch):
    """A deal is two games, and a batch three."""
    monkeypatch.setattr(line_up, "new_seed", lambda: 7)
    monkeypatch.setattr(two_entries.teacher, "cookies", deepcopy(two_entries.teacher.cookies))
    for limit in ("FIRST_BATCH_GAMES", "MAX_BATCH_GAMES"):
        monkeypatch.setattr(leagues, limit, 3)
    monkeypatch.setattr(leagues, "MAX_BATCH_SECONDS", 600)
    return two_entries


def latest():
    return Tournament.objects.first()


def play(*starts):
    for start in starts:
        leagues.run_batch(latest().key, latest().attempt, start)


def leave(seconds):
    Tournament.objects.update(deadline=timezone.now() + timedelta(seconds=seconds))


def shown(contest, selector):
    return pages.texts(contest.projector(), selector)


@pytest.mark.parametrize(
    ("fields", "minutes", "deals"),
    [
        ({}, 3, 50),
        ({"deals": 70}, None, 70),
        ({"minutes": 5}, 5, 1000),
        ({"minutes": 1, "deals": 9}, 1, 9),
    ],
)
def test_a_round_is_given_minutes_or_deals_or_both(contest, fields, minutes, deals):
    contest.do("start", **fields)
    run = latest()
    given = run.deadline and round((run.deadline - run.created) / timedelta(minutes=1))
    assert (given, run.deals) == (minutes, deals)


@pytest.mark.parametrize("field", [{"minutes": 61}, {"seed": "x"}, {"seed": 10**19}])
def test_a_bad_limit_or_seed_is_told_once(contest, field):
    assert len(pages.texts(contest.do("start", **field), ".errorlist")) == 1
    assert not latest()


def test_the_standings_are_there_before_the_time_is_up_even_if_no_worker_is_free(contest):
    contest.do("start")
    play(0, 6)
    assert shown(contest, "#stage, #leaders b:not(.score)") == ["Round 1 is being played", "Ann"]
    assert shown(contest, "#outlook")[0].startswith("1 deal complete, with seed 7.")
    assert shown(contest, ".timer")
    leave(seconds=2)
    assert shown(contest, "#stage, #leaders b:not(.score)") == ["Round 1 is over", "Ann"]
    assert latest().result()["games"] == 2


def test_a_worker_ends_it_on_time_though_nobody_watches(contest):
    contest.do("start")
    play(0, 3)
    leave(seconds=2)
    work()
    assert (latest().status, latest().deals) == (Status.FINISHED, 3)


def test_with_no_whole_deal_by_then_it_says_so_and_ends_with_the_first(contest):
    contest.do("start")
    leave(seconds=-60)
    assert "plays on, and ends with the first" in shown(contest, "#outlook")[0]
    work()
    assert (shown(contest, "#stage"), latest().deals) == (["Round 1 is over"], 1)


def test_it_tells_how_many_deals_will_fit(contest):
    contest.do("start")
    play(0)
    Tournament.objects.update(started=timezone.now() - timedelta(seconds=30))
    leave(seconds=123)
    assert shown(contest, "#outlook")[0].endswith("About 7 deals will fit in the time.")


def test_finish_now_is_repeated_by_its_seed_and_deals(contest):
    contest.do("start", seed=0)
    play(0, 3, 9)
    contest.do("finish")
    first = latest().result()
    assert shown(contest, "#repeat") == ["To repeat it, give seed 0, 3 deals and no minutes."]
    assert not pages.parse(contest.projector()).select_one("#id_seed").get("value")
    contest.play_round(seed=0, deals=3)
    assert (latest().title, latest().result()) == ("Bot contest, round 2", first)


def test_the_projector_names_slow_bots_as_it_names_anyone(contest, monkeypatch):
    contest.save(contest.join("Cy")[0], starter_that("sum(i * i for i in range(30_000))"))
    contest.play_round(deals=1)
    slowest, second = sorted((s / games for s, games in latest().bot_seconds.values()))[:0:-1]
    monkeypatch.setattr(timing, "SLOW_SECONDS", (slowest + second) / 2)
    assert shown(contest, "#slow bdi") == ["Cy"]
    contest.do("hide-names", switch="on")
    assert shown(contest, "#slow bdi") == ["Student 3"]
    assert "Ann" not in shown(contest, "main")[0]


def test_a_round_that_failed_is_retried_with_its_games_and_its_time(contest):
    contest.do("start", minutes=3, deals=3)
    play(0)
    latest().fail()
    an_hour_ago = timezone.now() - timedelta(hours=1)
    Tournament.objects.update(heartbeat=an_hour_ago, deadline=an_hour_ago + timedelta(minutes=2))
    assert shown(contest, "#retry") == ["Retry"]
    Setting.objects.create(audience="nobody")
    contest.do("retry")
    assert latest().status == Status.FAILED
    Setting.objects.all().delete()
    contest.do("retry"), contest.do("retry")
    assert (latest().attempt, leagues.next_batches(latest())) == (2, [3])
    work()
    headings, ann, _ = contest.spreadsheet()
    assert (latest().deals, float(ann[headings.index("Total points")]) > 1) == (3, True)


def test_a_cancelled_round_stays_cancelled(contest):
    contest.do("start")
    play(0)
    for action in ("end", "finish", "retry"):
        contest.do(action)
    assert shown(contest, "#stage, #leaders") == ["Round 1 gave no scores"]


def live_part(contest):
    return pages.parse(contest.projector()).select_one("#live")


@pytest.mark.parametrize("chosen", ["league", "knockout"])
def test_the_projector_says_when_no_worker_takes_the_round(contest, chosen, monkeypatch):
    monkeypatch.setattr(Tournament, "QUEUE_TIMEOUT", timedelta(seconds=50))
    contest.do("start", format=chosen)
    before = live_part(contest)
    assert 0 < float(before["data-refresh-in"]) <= 50
    assert not shown(contest, "#standings .notice")
    Tournament.objects.update(heartbeat=timezone.now() - timedelta(minutes=1))
    assert "waiting for a worker" in shown(contest, "#standings .notice")[0]
    assert live_part(contest)["data-live"] != before["data-live"]


def test_an_open_projector_hears_that_time_is_up_before_the_first_deal(contest):
    contest.do("start")
    latest().report(status=Status.RUNNING)
    leave(seconds=23)
    before = live_part(contest)
    assert 0 < float(before["data-refresh-in"]) <= 20
    contest.do("finish")
    assert live_part(contest)["data-live"] != before["data-live"]


def test_after_a_round_with_the_defaults_the_form_offers_them_again(contest):
    contest.do("start")
    contest.do("end")
    chosen = pages.parse(contest.projector()).select(":is([name=format], [name=map]) [selected]")
    assert [option["value"] for option in chosen] == ["league", "north-america"]
