from threading import Event

import pytest
from django.core.exceptions import ImproperlyConfigured
from pytest_django.asserts import assertContains

from games.common.jobs.models import Status, Task
from games.sandbox import building
from games.trains.plugins.sandbox import IMAGE, Code
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import FILE_NAME
from gamesite import environment
from tests.classrooms.school import new_teacher
from tests.trains_site.contests.contest import WORKING, Contest, work

CLUMSY = """
from games.trains.strategy import Strategy

class Clumsy(Strategy):
    description = "Drops everything."

    def keep(self, offered):
        return offered[:2]

    def play(self, state):
        raise ValueError("<i>oops\\0\\ud800")
"""


@pytest.fixture
def folder(settings, tmp_path):
    settings.STRATEGIES_DIR = str(tmp_path)
    (tmp_path / "clumsy.py").write_text(CLUMSY)
    return tmp_path


def test_the_site_offers_and_plays_the_plug_ins_in_its_folder(client, played, folder):
    assertContains(client.get("/tournaments/"), "Drops everything.")
    url = played(players=[["Ann", "Hold-10"], ["Bob", "Clumsy"]]).get_absolute_url()
    assert client.get(f"{url}result.json").json() == [["Ann"], ["Bob"]]
    for path in ["", "rounds/1/tables/1/", "rounds/1/tables/1/replay/?ejected=Bob"]:
        assertContains(client.get(url + path), "Bob crashed")
        assertContains(client.get(url + path), "&lt;i&gt;oops")
    assertContains(client.get(f"{url}standings.csv"), "oops")


def test_a_misnamed_plug_in_is_reported_and_breaks_no_page(admin_client, played, folder):
    (folder / "buy_now.py").write_text(CLUMSY)
    assertContains(admin_client.get("/tournaments/new/"), "buy_now.py")
    assertContains(admin_client.get(played().get_absolute_url()), "Wanjiru")


@pytest.mark.parametrize("fields", [{}, {"format": "league", "deals": 1}])
def test_the_folder_gets_the_sites_rights_only_if_it_is_trusted(
    admin_client, queued, folder, settings, fields
):
    mark, players = folder / "mark", [["Ann", "Hold-10"], ["Bob", "Writer"]]
    (folder / "writer.py").write_text(f"open({str(mark)!r}, 'w')\n{CLUMSY}")
    assertContains(admin_client.get("/tournaments/new/"), "Writer")
    for is_trusted in (False, True):
        settings.TRUST_STRATEGIES = is_trusted
        tournament = queued(fields, players=players)
        work()
        tournament.refresh_from_db()
        assert (tournament.status, mark.exists()) == (Status.FINISHED, is_trusted)


def test_a_file_that_needs_more_names_the_variable(client, played, folder):
    (folder / "clumsy.py").write_text(f"import {'x' * 300}")
    url = played(players=[["Ann", "Hold-10"], ["Bob", "Clumsy"]]).get_absolute_url()
    assertContains(client.get(url), "If you trust the file, set GAMESITE_TRUST_STRATEGIES=1”.")


def test_a_file_that_is_too_big_is_reported_on_the_desk(admin_client, folder):
    (folder / "big.py").write_text("#" * 6_000_000)
    assertContains(admin_client.get("/tournaments/new/"), "set GAMESITE_TRUST_STRATEGIES=1")


def test_trust_does_not_reach_a_students_bot(db, folder, settings):
    settings.TRUST_STRATEGIES = True
    contest = Contest(new_teacher("teacher"))
    contest.save(contest.join("Ann")[0], WORKING)
    contest.do("start", house_bots="on")
    (ann, *_), plugins = strategies.line_up(Tournament.objects.get())
    assert plugins == {ann.strategy: Code.of(WORKING)._replace(name=FILE_NAME)}


@pytest.mark.parametrize("fields", [{}, {"format": "league", "deals": 1}])
def test_a_worker_shows_that_it_builds(client, queued, folder, monkeypatch, fields):
    built, beat, pages = building.component(IMAGE), Event(), []

    def build(image, progress):
        beat.clear()
        assert beat.wait(10)
        (file := building.folder() / built.name).symlink_to(built)
        return file

    def report(task, **fields):
        Task.report(task, **fields)
        if "Building" in fields.get("stage", ""):
            pages.append(client.get(task.get_absolute_url()))
            beat.set()

    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", str(folder / "sandbox"))
    monkeypatch.setattr(building, "_build", build)
    monkeypatch.setattr("games.workshop.preparing.HEARTBEAT_SECONDS", 0.01)
    tournament = queued(fields, players=[["Ann", "Hold-10"], ["Bob", "Clumsy"]])
    monkeypatch.setattr(type(tournament), "report", report)
    work()
    tournament.refresh_from_db()
    assert (tournament.status, building.component(IMAGE).is_symlink()) == (Status.FINISHED, True)
    assertContains(pages[0], "Building the sandbox")


def test_no_page_waits_for_the_sandbox_to_be_built(admin_client, folder, monkeypatch):
    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", str(folder / "sandbox"))
    for path in ("/tournaments/", "/tournaments/new/"):
        assertContains(admin_client.get(path), "Clumsy")
    assert not (folder / "sandbox").exists()


@pytest.mark.parametrize(("value", "is_trusted"), [("1", True), ("0", False), ("", False)])
def test_only_1_means_trust(monkeypatch, value, is_trusted):
    monkeypatch.setenv("GAMESITE_TRUST_STRATEGIES", value)
    assert environment.trusts_strategies() is is_trusted
    monkeypatch.setenv("GAMESITE_TRUST_STRATEGIES", "false")
    with pytest.raises(ImproperlyConfigured, match="GAMESITE_TRUST_STRATEGIES is 'false'"):
        environment.trusts_strategies()


def test_built_in_strategies_need_no_sandbox(played, folder, monkeypatch):
    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", str(folder / "sandbox"))
    assert played(players=[["Ann", "Hold-10"], ["Bob", "Cheat"]]).status == Status.FINISHED
    assert not (folder / "sandbox").exists()
