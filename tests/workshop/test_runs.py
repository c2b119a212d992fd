"""Try and Measure, whatever they play."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.workshop.models import Run
from tests.trains_site.contests.contest import WORKING, starter_that, work
from tests.workshop.author import Author, waiting

CRASHING = starter_that("1 / 0")


@pytest.fixture
def ann(client):
    return Author(client, "trains")


def test_whatever_was_tried_can_be_brought_back_and_saving_it_adds_no_twin(ann):
    for source in ("# first", "# second"):
        ann.press("try/", source, tab="one", seen=0)
    assert (ann.sources(), ann.bot.last_saved) == (["# second", "# first"], None)
    ann.press("", "# second")
    assert (ann.bot.last_saved.number, ann.result().status_code) == (2, 202)


def test_saving_mended_text_takes_the_crash_off_the_page(ann):
    ann.press("", WORKING)
    ann.press("try/", CRASHING)
    work()
    assertContains(ann.page(), "divides by zero")
    assertNotContains(ann.press("", WORKING), "divides by zero")


def test_a_new_run_takes_the_place_of_its_kind_and_a_try_has_its_own_queue(ann):
    for number, button in enumerate(["", "try/", "try/", "measure/", "measure/"]):
        ann.press(button, f"# {number}")
    assert [run.source for run in Run.objects.all()] == ["# 4", "# 2"]
    queues = {kind.name: kind.queue for kind, _ in waiting()}
    assert queues["try"] != queues["judge"] == queues["measure"]


def test_a_stopped_measure_keeps_its_figures_and_the_version_its_score(ann):
    ann.press("measure/", WORKING)
    while not ann.bot.versions.get().score:
        [(kind, job)] = waiting()
        kind.run(*job.arguments)
    figures = Run.objects.get().outcome
    ann.client.post(f"{ann.url}stop/")
    assert (waiting(), Run.objects.get().outcome) == ([], figures)
    ann.press("", WORKING)
    assert ann.bot.last_saved.score == figures.score


def test_an_earlier_version_is_tried_without_touching_the_draft(ann):
    ann.press("", "# earlier")
    ann.press("try/?of=1", "# typed")
    assert (Run.objects.get().source, ann.draft()) == ("# earlier", "# typed")


def test_bad_options_are_refused_and_the_text_is_kept(ann):
    assertContains(ann.press("try/", "# typed", map="atlantis"), "no such map")
    assert (ann.draft(), Run.objects.count()) == ("# typed", 0)
