from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.common.live import presence
from tests.classrooms.school import HTMX, next_poll
from tests.live import seconds_to_refresh, signals_to

NO_POINTS = ["1,Ann,0,0,0,0", "1,Bob,0,0,0,0"]


@pytest.fixture
def wait(noughts, monkeypatch):
    """Lets seconds pass, in which the given browsers keep their page open."""
    real_now, passed = timezone.now, timedelta()
    monkeypatch.setattr(timezone, "now", lambda: real_now() + passed)

    def wait(seconds, *browsers, step=10):
        nonlocal passed
        for start in range(0, seconds, step):
            passed += timedelta(seconds=min(step, seconds - start))
            for browser in browsers:
                url = noughts.url if browser is noughts.teacher else noughts.join_url
                browser.get(url, headers=HTMX)

    return wait


@pytest.fixture
def pair(noughts):
    """Ann, who is to move, and Bob."""
    browsers = noughts.join("Ann", "Bob")
    noughts.do("start")
    return browsers


def claim(room, browser):
    return browser.post(f"{room.join_url}win/", follow=True)


def test_a_student_who_has_left_blocks_nobody_and_may_come_back(noughts, pair, wait):
    ann, bob = pair
    poll = next_poll(bob.get(noughts.join_url).text)
    assertNotContains(claim(noughts, bob), "You win!</span>")
    wait(46, bob)
    assertNotContains(claim(noughts, ann), "Claim the win")
    assertContains(bob.get(poll, headers=HTMX), "Claim the win")
    assertContains(claim(noughts, bob), "You win!</span>")

    wait(60, bob)
    noughts.do("end")
    noughts.do("start")
    assertContains(bob.get(noughts.join_url), "Computer")
    assertContains(ann.get(noughts.join_url, follow=True), "Your turn")


def test_ending_the_round_decides_a_stalled_game(noughts, pair, wait):
    wait(46, pair[1])
    noughts.do("end")
    assert noughts.results() == ["1,Bob,2,1,0,0", "2,Ann,0,0,0,1"]


def test_time_after_the_timer_does_not_count(noughts, wait):
    ann, bob = noughts.join("Ann", "Bob")
    noughts.do("start", minutes=1)
    wait(20, ann, bob)
    noughts.play(ann, bob, "5")
    wait(39, ann)
    wait(10)
    assert noughts.results() == NO_POINTS


def test_a_slow_student_is_warned_before_the_win_can_be_claimed(noughts, pair, wait):
    ann, bob = pair
    poll = next_poll(ann.get(noughts.join_url).text)
    wait(31, ann)
    assertContains(ann.get(poll, headers=HTMX), "Move soon")
    assertNotContains(bob.get(noughts.join_url), "Claim the win")


def test_a_move_starts_the_other_sides_time(noughts, pair, wait):
    ann, bob = pair
    wait(40, bob)
    ann.post(f"{noughts.game_of(ann)}move/", {"cell": 5})
    wait(10, ann)
    assertNotContains(claim(noughts, ann), "You win!</span>")


def test_nobody_forfeits_to_the_computer(noughts, wait):
    noughts.join("Ann")
    noughts.do("start")
    wait(46, noughts.teacher)
    noughts.do("end")
    assert noughts.results() == ["1,Ann,0,0,0,0"]


def test_time_without_a_server_does_not_count(noughts, pair, wait):
    _, bob = pair
    wait(50)
    assertNotContains(claim(noughts, bob), "You win!</span>")
    wait(46, bob)
    assertContains(claim(noughts, bob), "You win!</span>")


def test_even_a_quick_restart_gives_the_full_time_again(noughts, pair, wait):
    wait(40, pair[1])
    wait(6)
    presence.resume()
    noughts.do("end")
    assert noughts.results() == NO_POINTS


def test_a_student_who_has_left_too_wins_nothing(noughts, pair, wait):
    wait(60, noughts.teacher)
    noughts.do("end")
    assert noughts.results() == NO_POINTS
    noughts.do("everyone", switch="on")
    assertContains(noughts.projector(), ">away<", count=2)


def test_a_student_who_has_left_wins_nothing_by_the_opponents_removal(noughts, pair, wait):
    wait(60, noughts.teacher)
    noughts.do_to("Ann", "remove")
    noughts.do("end")
    assert noughts.results() == ["1,Bob,0,0,0,0"]


def test_a_new_name_does_not_restart_the_clock(noughts, pair, wait):
    _, bob = pair
    wait(40, bob)
    noughts.do_to("Ann", "rename", name="Ann Lee")
    wait(6, bob)
    assertContains(claim(noughts, bob), "You win!</span>")


def test_being_there_is_seldom_written(pair, wait):
    with CaptureQueriesContext(connection) as queries:
        wait(20, pair[1], step=1)
    assert sum(query["sql"].startswith("UPDATE") for query in queries) == 4


def test_a_page_knows_when_to_ask_for_its_notice_and_hears_the_move_that_ends_it(
    noughts, pair, wait
):
    ann, bob = pair
    wait(10, bob)
    due = [seconds_to_refresh(browser.get(noughts.join_url)) for browser in pair]
    assert due == pytest.approx([20, 35], abs=5)
    wait(36, bob)
    banner = bob.get(next_poll(bob.get(noughts.join_url).text) + "&version=old", headers=HTMX)
    assert seconds_to_refresh(banner) is None
    with signals_to(banner):
        ann.post(f"{noughts.game_of(ann)}move/", {"cell": 5})
