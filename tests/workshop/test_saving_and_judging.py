import sys
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from games.common import processes
from games.workshop import editing
from games.workshop.differences import Line
from games.workshop.models import Version
from games.workshop.views import editor
from tests.pages import parse
from tests.workshop.author import Author, waiting, work

LEGAL = 'def move(board, mark):\n    return board.index("")\n'
CRASHING = "def move(board, mark):\n    return 1 / 0\n"


@pytest.fixture
def ann(client):
    return Author(client)


def test_looking_stores_nothing(ann, client):
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/workshop/").status_code == 200
        assert ann.draft() == ann.exercise.starter
        assert ann.result().json()["version"] is None
    assert [each["sql"] for each in queries if not each["sql"].startswith("SELECT")] == []
    assert client.get("/workshop/chess/").status_code == 404


def test_a_script_saves_and_gets_the_verdict(ann, client):
    assert client.post(ann.url, {"source": LEGAL.replace("\n", "\r\n")}).url == ann.url
    assert ann.result().status_code == 202
    work()
    result = ann.result().json()
    assert (result["version"], result["problem"], ann.sources()) == (1, None, [LEGAL])
    assert result["goals"][0] == {"name": "legal", "reached": True, "why": ""}
    assert (result["goals"][-1]["reached"], bool(result["goals"][-1]["why"])) == (False, True)
    assert "line 2" in ann.save(CRASHING)["problem"].lower()


def test_text_that_was_judged_has_its_verdict_at_once(ann):
    first = ann.save(LEGAL)
    assert ann.save(LEGAL) == first
    assert "divides by zero" in ann.save(CRASHING)["problem"]
    panel = ann.press("", LEGAL)
    assert (waiting(), ann.result().json()) == ([], first | {"version": 3})
    assertNotContains(panel, "divides by zero")


def test_restoring_a_version_shows_its_verdict_and_keeps_what_was_typed(ann):
    ann.save(LEGAL)
    assert "divides by zero" in ann.save(CRASHING)["problem"]
    edit_id = uuid4()
    for _ in ["answer lost", "sent again"]:
        panel = ann.press("restore/", "# typed", restore=1, edit_id=edit_id)
        assert parse(panel).select_one("#replacement")["data-source"] == LEGAL
        assertNotContains(panel, "divides by zero")
    assert ann.sources() == ["# typed", CRASHING, LEGAL]
    ann.press("restore/", LEGAL, restore=0)
    assert ann.draft() == ann.exercise.starter
    assertContains(ann.press("restore/", "", restore=99), "no longer kept")


def test_a_stale_tab_is_told_where_the_newer_work_is(ann):
    typed = [("one", "# a"), ("one", "# ab"), ("two", "# other"), ("two", "# other tab")]
    answers = [ann.press("draft/", text, tab=tab, seen=0) for tab, text in typed]
    assert [answer.status_code for answer in answers] == [204, 204, 200, 204]
    assert "kept as version 1" in answers[2].text
    assertContains(ann.press("", "# abc", tab="one", seen=0), "kept as version 2")
    assert ann.sources() == ["# abc", "# other tab", "# ab"]


def test_a_script_that_saves_does_not_cost_the_author_their_draft(ann):
    ann.press("draft/", "# typed", tab="one", seen=0)
    ann.press("", LEGAL)
    assert ann.sources() == [LEGAL, "# typed"]


def test_a_late_retry_saves_nothing_and_brings_back_no_old_draft(ann):
    ann.press("", "old", edit_id=(edit_id := uuid4()))
    ann.press("", "new")
    ann.press("", "old", edit_id=edit_id)
    assert (ann.draft(), ann.sources()) == ("new", ["new", "old"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_goes_in_however_it_was_saved_and_comes_out_again(ann, encoding):
    ann.press("upload/", "", file=SimpleUploadedFile("b.py", "# café\r\nx\r\n".encode(encoding)))
    assert ann.press("download/", ann.draft()).text == "# café\nx\n"


def test_a_refusal_says_why_and_keeps_the_text(ann, client):
    page = client.post(ann.url, {"source": (big := "#" * 102_401)})
    assertContains(page, "up to 100 KB")
    assert (parse(page).select_one("#source").text.strip(), Version.objects.count()) == (big, 0)
    assertContains(client.post(ann.url), "as the field “source”")
    picture = SimpleUploadedFile("bot.py", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assertContains(ann.press("upload/", "# typed", file=picture), "This is no text")
    assert ann.draft() == "# typed"


def test_the_newest_version_is_judged_first_and_one_at_a_time(ann, stranger):
    for source in ("# 1", "# 2"):
        ann.press("", source)
    Author(stranger).press("", "# 3")
    judged = [Version.objects.get(key=job.id).source for _, job in waiting()]
    assert judged == ["# 2", "# 3"]
    assert len({job.person for _, job in waiting()}) == 2


def test_runs_and_new_bots_are_limited(ann, client, monkeypatch):
    monkeypatch.setattr(editor.RUNS, "per_visitor", 1)
    monkeypatch.setattr(editor.NEW_BOTS, "per_address", 1)
    ann.press("", "# 1")
    assertContains(ann.press("", "# 2", tab="one", seen=1), "in ten minutes")
    assert (ann.draft(), ann.sources()) == ("# 2", ["# 1"])
    assertContains(Author(client, "trains").press("", ""), "Too many new bots")


def test_old_versions_go_but_never_the_last_that_passed(ann, monkeypatch):
    monkeypatch.setattr(editing, "MAX_VERSIONS", 2)
    ann.save(LEGAL)
    for source in "abc":
        ann.press("", source)
    for source in "wxyz":  # Unsaved text pushes out no saved version.
        ann.press("draft/", source)
    assert ann.sources() == ["y", "x", "c", "b", LEGAL]


def test_our_failure_is_not_the_programs_and_saving_again_mends_it(ann, monkeypatch):
    with monkeypatch.context() as patch:
        processes.stop_idle()
        patch.setattr(processes, "MAX_TRIES", 1)
        patch.setattr(sys, "executable", "no-python")
        assert "our fault" in ann.save(LEGAL)["problem"]
        assertContains(ann.page(), "our fault")
    assert ann.save(LEGAL)["goals"][0]["reached"]


def test_hints_come_one_at_a_time_and_are_remembered(ann, client):
    goal = ann.exercise.goals[-1]

    def hints_after(query):
        client.post(f"{ann.url}hint/?{query}", {"goal": goal.name})
        return list(ann.page().context["goals"][-1].hints)

    assert hints_after("shown=0") == hints_after("shown=0") == [goal.hints[0]]
    assert [hints_after("") for _ in goal.hints][-1] == list(goal.hints)


@pytest.mark.parametrize("slug", ["kata", "tic-tac-toe", "trains"])
def test_a_crash_whose_message_is_no_text_is_still_the_programs(client, slug):
    problem = Author(client, slug).save('raise ValueError("odd \\0 \\ud800")')["problem"]
    assert "odd" in problem


def test_a_version_shows_how_it_differs(ann, client):
    for source in ("a\nb", "a\nc", "a\nc\nd"):
        ann.press("", source)
    assert client.get(f"{ann.url}versions/2/").context["diff"] == [
        Line("same", 1, 1, "a"),
        Line("removed", 2, None, "b"),
        Line("added", None, 2, "c"),
    ]
    assert len(client.get(f"{ann.url}versions/3/?against=1").context["diff"]) == 4
