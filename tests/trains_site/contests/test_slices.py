"""Checks and measures give up their core between games, and go on where they were."""

import pytest

from games.trains_site.contests import measuring, running
from games.trains_site.contests.models import Run
from tests.trains_site.contests.contest import PLANNER, WORKING, starter_that, waiting, work


@pytest.fixture(autouse=True)
def two_deals(monkeypatch):
    monkeypatch.setattr(measuring, "DEALS", 2)


@pytest.fixture
def play_a_game(monkeypatch):
    """Does the first job that is waiting, whose slice is as short as can be."""

    def play_a_game():
        with monkeypatch.context() as patch:
            patch.setattr(running, "SLICE_SECONDS", 0)
            kind, job = waiting()[0]
            kind.run(*job.arguments)

    return play_a_game


def test_a_check_passes_only_after_its_last_slice(contest, ann, play_a_game):
    ann.post(f"{contest.join_url}bot/", {"source": WORKING})
    for _ in range(4):
        assert ann.get(f"{contest.join_url}bot.json").status_code == 202
        play_a_game()
    assert ann.get(f"{contest.join_url}bot.json").json()["accepted"]


def test_a_measure_shows_figures_early_and_ends_the_same_in_any_slices(contest, ann, play_a_game):
    contest.save(ann, WORKING)
    whole = contest.press(ann, "measure/", PLANNER, seed=1).context["measured"]
    ann.post(f"{contest.join_url}bot/measure/", {"source": PLANNER, "seed": 1})
    for _ in range(5):
        play_a_game()
    page = ann.get(contest.join_url)
    assert (page.context["measured"].deals, "the figures so far" in page.text) == (1, True)

    # It is still measured against the version that it began with.
    ann.post(f"{contest.join_url}bot/", {"source": starter_that("pass")})
    for _ in range(4 + 3):
        play_a_game()
    assert not waiting()
    assert ann.get(contest.join_url).context["measured"] == whole


def test_a_new_measure_ends_one_that_has_begun(contest, ann, play_a_game):
    ann.post(f"{contest.join_url}bot/measure/", {"source": WORKING})
    play_a_game()
    ann.post(f"{contest.join_url}bot/measure/", {"source": PLANNER})
    work()
    assert Run.objects.get().source == PLANNER


def test_a_run_takes_the_time_of_its_room_and_student_and_a_try_has_its_own_queue(contest, ann):
    for button in ["", "try/", "measure/"]:
        ann.post(f"{contest.join_url}bot/{button}", {"source": WORKING})
    bot = Run.objects.first().bot
    assert {(job.room, job.person) for _, job in waiting()} == {(bot.student.room_id, bot.pk)}
    queues = {kind.name: kind.queue for kind, _ in waiting()}
    assert queues["try"] != queues["check"] == queues["measure"]
