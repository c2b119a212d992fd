import pytest
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.classrooms import rounds
from games.classrooms.models import Result, Room
from tests.live import seconds_to_refresh


def run_out():
    Room.objects.update(ends_at=timezone.now())


def test_every_page_shows_the_timer_and_asks_again_when_it_runs_out(bulls):
    [ann] = bulls.join("Ann")
    bulls.do("start", minutes=3)
    for page in ann.get(bulls.join_url), bulls.projector(), bulls.teacher.get(bulls.board_url(ann)):
        assertContains(page, 'role="timer"')
        assert seconds_to_refresh(page) == pytest.approx(180, abs=20)


def test_no_move_counts_after_it(room):
    ann, _ = room.join("Ann", "Bob")
    room.do("start", minutes=1)
    game = room.game_of(ann)
    run_out()
    ann.post(f"{game}{'guess' if 'bulls' in game else 'move'}/", {"guess": "1234", "cell": 5})
    assert not Room.objects.get().is_playing
    record = ann.get(f"{game}record.json").json()
    assert record.get("guesses", record.get("moves")) == []


@pytest.mark.parametrize("who", ["teacher", "student", "newcomer"])
def test_anyones_request_ends_the_round(bulls, who):
    [ann] = bulls.join("Ann")
    bulls.do("start", secret="0271", minutes=1)
    bulls.guess(ann, "0271")
    run_out()
    browser = {"teacher": bulls.teacher, "student": ann, "newcomer": Client()}[who]
    assertNotContains(browser.get(bulls.url if who == "teacher" else bulls.join_url), '"timer"')
    assert not Room.objects.get().is_playing
    assert Result.objects.get().points == 2


def test_a_slow_request_does_not_end_the_next_round(bulls):
    bulls.do("start", minutes=1)
    run_out()
    as_it_was_read = Room.objects.get()
    bulls.do("start")
    rounds.catch_up(as_it_was_read)
    assert Room.objects.get().phase == "2-playing"


@pytest.mark.parametrize("minutes", ["0", "61", "soon"])
def test_a_bad_timer_starts_nothing(bulls, minutes):
    assertContains(bulls.do("start", minutes=minutes), "A timer takes 1 to 60 minutes.")
    assert not Room.objects.get().is_playing
