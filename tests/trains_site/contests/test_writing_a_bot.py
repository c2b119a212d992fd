import sys
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains, assertNotContains

from games.common import processes
from games.trains.league.rounding import percent
from games.trains_site.contests import editing, measuring
from games.trains_site.contests.models import Bot, Run
from games.trains_site.contests.views import students
from tests.classrooms.school import new_teacher
from tests.trains_site.contests.contest import PLANNER, WORKING, starter_that, waiting, work


def draft(page):
    return page.context["form"]["source"].value()


def test_the_editor_opens_on_a_bot_that_passes(contest, ann):
    source = draft(ann.get(contest.join_url))
    ann.post(f"{contest.join_url}bot/", {"source": source.replace("\n", "\r\n")})
    assert ann.get(f"{contest.join_url}bot.json").status_code == 202
    work()
    assert contest.save(ann, source) == {"version": 1, "accepted": True, "problem": None}
    assertContains(contest.projector(), "1 of 1 has a working entry")


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (starter_that("1 / 0"), "Line 13: ZeroDivisionError"),
        (starter_that("if:"), "Line 13: SyntaxError"),
        (starter_that("raise OSError('\\0'); print('\\0')"), "Line 13: OSError"),
        (starter_that("while True: pass"), "Line 13: `play` ran out of time"),
        (starter_that("return None"), "Line 11: `play` ended without `return`."),
        (starter_that("return self.map.connections[0]"), "Line 11: `play` returned Atlanta"),
        (WORKING.replace("[:2]", "[:3]"), "Line 7: `keep` returned"),
        (
            f"{WORKING}    def __init__(self): pass\nwhile True: pass",
            f"Line {len(WORKING.splitlines()) + 2}: Your file was still loading",
        ),
        ("", "Line 1: TypeError: the file must define one subclass"),
    ],
)
def test_a_version_that_fails_says_where_and_is_not_the_entry(contest, ann, source, problem):
    contest.save(ann, WORKING)
    status = contest.save(ann, source)
    assert (status["accepted"], Bot.objects.get().entry.number) == (False, 1)
    assert problem in status["problem"]


def test_a_crash_shows_its_traceback_with_the_hand_of_that_moment(contest, ann):
    page = contest.press(ann, "try/", starter_that("assert state.cards.size < 6"), seed=1)
    assertContains(page, 'data-line="13"')
    assertContains(page, "assert state.cards.size &lt; 6")
    assert page.context["last_turn"].state.cards.size == 6


def test_the_replay_has_what_the_bot_saw_and_printed_on_each_turn(contest, ann):
    source = starter_that("print('<b>', state.rails, state.cards.size)")
    replay = ann.get(contest.press(ann, "try/", source).context["run"].get_absolute_url())
    _, *turns = replay.context["turns"]
    assert len(turns) > 10
    for turn, printed in turns:
        assert printed.startswith(f"<b> {turn.state.rails} {turn.state.cards.size}\n")
    assertContains(replay, "&lt;b&gt; 45 4")


def test_only_the_student_and_the_teacher_see_code_and_prints(contest, ann, client):
    [bob] = contest.join("Bob")
    run = contest.press(ann, "try/", starter_that("print('my idea')")).context["run"]
    teachers_page = f"{contest.url}bots/{run.bot.student_id}/"
    for url in (run.get_absolute_url(), teachers_page):
        assertContains(contest.teacher.get(url), "my idea")
        for other in (bob, client, new_teacher(f"other{len(url)}")):
            assert other.get(url).status_code in {302, 404}
    assertNotContains(bob.get(contest.join_url), "my idea")


def test_measuring_compares_it_with_the_last_version_and_the_house(contest, ann, monkeypatch):
    monkeypatch.setattr(measuring, "DEALS", 2)
    contest.save(ann, WORKING)
    measured = contest.press(ann, "measure/", PLANNER, seed=1).context["measured"]
    names = {row.name for row in measured.standings}
    assert names == {
        "Your bot",
        "Version 1",
        "Planner",
        "Hold-10",
    }
    new, old = (
        next(row.score for row in measured.standings if row.name == name)
        for name in ("Your bot", "Version 1")
    )
    assert (measured.deals, new > old) == (2, True)
    scores = f"{percent(new, 1)} against {percent(old, 1)}"
    assert measured.verdict.startswith(f"Not clear yet: it scored {scores}")


def test_measuring_stops_when_its_time_is_up(contest, ann, monkeypatch):
    monkeypatch.setattr(measuring, "MAX_SECONDS", 0)
    assertContains(contest.press(ann, "measure/", WORKING), "ran out before one deal")


def test_a_later_try_does_not_hide_why_a_version_failed(contest, ann):
    contest.save(ann, starter_that("1 / 0"))
    assertContains(contest.press(ann, "try/", WORKING), "Version 1 is not entered.</b> Line 13")


def test_a_script_that_saves_does_not_cost_the_student_their_draft(contest, ann):
    ann.post(f"{contest.join_url}bot/draft/", {"source": "# typed", "tab": "one", "seen": 0})
    ann.post(f"{contest.join_url}bot/", {"source": WORKING})
    assert Bot.objects.get().versions.filter(source="# typed").exists()


def test_measuring_stops_at_a_bot_that_hangs(contest, ann):
    page = contest.press(ann, "measure/", starter_that("while True: pass"))
    assertContains(page, "Is there an endless loop?")


def test_typing_is_kept_and_so_is_what_another_tab_or_a_restore_replaces(contest, ann):
    contest.save(ann, WORKING)
    seen = Bot.objects.get().version
    for tab, text in [("one", "# a"), ("one", "# ab"), ("two", "# other"), ("two", "# other tab")]:
        ann.post(f"{contest.join_url}bot/draft/", {"source": text, "tab": tab, "seen": seen})
    assert draft(ann.get(contest.join_url)) == "# other tab"
    assert draft(contest.press(ann, "restore/", "# latest", tab="two", restore=1)) == WORKING
    sources = Bot.objects.get().versions.values_list("source", flat=True)
    assert list(sources) == ["# latest", "# ab", WORKING]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_goes_in_however_it_was_saved_and_comes_out_again(contest, ann, encoding):
    file = SimpleUploadedFile("bot.py", "# café\r\nx = 1\r\n".encode(encoding))
    source = draft(contest.press(ann, "upload/", WORKING, file=file))
    assert contest.press(ann, "download/", source).text == source == "# café\nx = 1\n"


def test_a_refusal_says_why_and_keeps_the_text(contest, ann):
    page = contest.press(ann, "", big := "#" * 102_401)
    assertContains(page, "up to 100 KB")
    assert (draft(page), Run.objects.count()) == (big, 0)
    picture = SimpleUploadedFile("bot.py", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assertContains(contest.press(ann, "upload/", "# typed", file=picture), "This is no text")
    assertContains(contest.press(ann, "try/", "# typed", map="atlantis"), "no such map")
    assert draft(ann.get(contest.join_url)) == "# typed"


def test_a_student_has_one_run_of_a_kind_in_the_queue_and_only_so_many(contest, ann, monkeypatch):
    monkeypatch.setattr(students.RUNS, "per_visitor", 5)
    [bob] = contest.join("Bob")
    for number, button in enumerate(["", "", "try/", "try/", "try/"]):
        ann.post(f"{contest.join_url}bot/{button}", {"source": f"# {number}"})
    bob.post(f"{contest.join_url}bot/try/", {"source": ""})
    assert (len(waiting()), Run.objects.count()) == (3, 4)
    assertContains(ann.post(f"{contest.join_url}bot/try/", {"source": ""}), "5 runs in ten minutes")


def test_old_versions_go_but_never_the_entry(contest, ann, monkeypatch):
    monkeypatch.setattr(editing, "MAX_VERSIONS", 2)
    for source in (WORKING, "a", "b", "c"):
        contest.save(ann, source)
    assert list(Bot.objects.get().versions.values_list("number", flat=True)) == [4, 3, 1]


def test_a_failing_sandbox_is_not_blamed_on_the_student(contest, ann, monkeypatch):
    with monkeypatch.context() as patch:
        processes.stop_idle()
        patch.setattr(processes, "MAX_TRIES", 1)
        patch.setattr(sys, "executable", "no-python")
        assert "our fault" in contest.save(ann, WORKING)["problem"]
    assert contest.save(ann, WORKING)["accepted"]


def test_an_admin_switches_contests_off_and_on(contest, ann, admin_client):
    contest.save(ann, WORKING)
    admin_client.post("/contests/switch/", {"switch": "off"})
    refusals = [
        contest.press(ann, "try/", WORKING),
        contest.press(ann, "", PLANNER),
        contest.play_round(house_bots="on"),
        contest.teacher.post("/classrooms/new/", {"game": "trains"}),
    ]
    for refusal in refusals:
        assertContains(refusal, "switched bot contests off")
    admin_client.post("/contests/switch/", {"switch": "on"})
    assert contest.save(ann, PLANNER)["accepted"]


def test_a_late_retry_starts_no_second_run_and_brings_back_no_old_draft(contest, ann):
    edit_id = uuid4().hex
    contest.press(ann, "try/", "old", edit_id=edit_id)
    ann.post(f"{contest.join_url}bot/draft/", {"source": "new"})
    page = contest.press(ann, "try/", "old", edit_id=edit_id)
    assert (draft(page), Run.objects.count()) == ("new", 1)
