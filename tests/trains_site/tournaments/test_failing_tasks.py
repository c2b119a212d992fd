"""Every kind of task meets a failure in the same way."""

import errno

import pytest
from django.db import OperationalError
from pytest_django.asserts import assertContains

from games.common.jobs.models import Status
from games.trains.player import OurFault
from games.trains.storage import stored_inputs
from games.trains_site.board.models import Drawing
from games.trains_site.tournaments.knockout import exports
from games.trains_site.tournaments.models import Export, Tournament
from games.workshop.models import Run
from tests.trains_site.contests.contest import WORKING, Contest, work
from tests.trains_site.tournaments.knockout.test_seeing_a_big_map import BIG_MAP, PLAYERS

FULL_DISK = OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(params=["knock-out", "league", "drawing", "export", "try"])
def task(request, admin_client, queued, played, monkeypatch):
    match request.param:
        case "knock-out":
            return queued()
        case "league":
            return queued({"format": "league", "deals": 1})
        case "drawing":
            played(map=BIG_MAP, players=PLAYERS)
            return Drawing.objects.get()
        case "export":
            monkeypatch.setattr(exports, "SMALL_PLAYERS", 1)
            admin_client.get(f"{played().get_absolute_url()}record/")
            return Export.objects.get()
    contest = Contest(admin_client)
    contest.join("Ann")[0].post(f"{contest.join_url}bot/try/", {"source": WORKING})
    return Run.objects.get()


def work_through(error, cause=None):
    def fail(data):
        raise error from cause

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stored_inputs, "map_from_bytes", fail)
        work()


def test_a_failure_of_the_database_or_the_disk_is_retried(task):
    for errors in [(OperationalError(),), (FULL_DISK,), (OurFault(), FULL_DISK)]:
        type(task).objects.filter(pk=task.pk).update(status=Status.QUEUED)
        with pytest.raises(type(errors[-1])):
            work_through(*errors)
        task.refresh_from_db()
        assert task.status == Status.RUNNING


@pytest.mark.parametrize("error", [FileNotFoundError(), OurFault()])
def test_any_other_failure_ends_the_task(task, error):
    work_through(error)
    task.refresh_from_db()
    assert task.status == Status.FAILED


@pytest.mark.parametrize("task", ["drawing", "export"], indirect=True)
def test_a_page_tells_of_the_failure_and_a_reload_tries_again(admin_client, task):
    page = "record/" if isinstance(task, Export) else ""
    url = Tournament.objects.get().get_absolute_url() + page
    work_through(ValueError())
    assertContains(
        admin_client.get(url), "Reload the page to try", status_code=409 if page else 200
    )
    admin_client.get(url)
    work()
    assert type(task).objects.get().status == Status.FINISHED
