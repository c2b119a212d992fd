"""A round stores keys, and shows the names of today."""

import gzip

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from games.common.jobs.models import Status
from games.trains_site.contests.models import ContestRound
from games.trains_site.tournaments.knockout import exports
from games.trains_site.tournaments.models import Tournament
from games.workshop import editing
from games.workshop.models import Run
from tests.pages import parse
from tests.trains_site.contests.contest import PLANNER, WORKING, starter_that, waiting, work
from tests.visitors.stored import stored_rows

# It passes its check, which has four players.
CRASHING = starter_that("assert len(state.others) == 3")
PAGES = {
    "league": [
        *("", "present/?slide=2", "entrants/1/", "entrants/1/ejection/?ejected={}"),
        *("result.json", "standings.csv", "1-in.json", "inputs/players.json"),
    ],
    "knockout": [
        *("", "present/?slide=1", "present/?slide=2", "present/?slide=3", "rounds/1/"),
        *("rounds/1/tables/1/", "rounds/1/tables/1/replay/?ejected={}", "player/?name={}"),
        *("standings/", "standings/?q={}", "result.json", "standings.csv", "1-out.json"),
    ],
}


def enter(contest, **sources):
    students = contest.join(*sources)
    for student, source in zip(students, sources.values(), strict=True):
        assert contest.save(student, source)["accepted"]
    return students


@pytest.mark.parametrize("chosen", PAGES)
def test_every_page_follows_a_change_of_names_and_nothing_is_rewritten(contest, chosen):
    wilhelmina, _ = enter(contest, Wilhelmina=CRASHING, Bartholomew=WORKING)
    contest.play_round(format=chosen, deals=1)
    url = Tournament.objects.get().get_absolute_url()
    assert stored_rows().count(b"Wilhelmina") == 1  # In the list of students.

    for name, change in [
        ("Student 1", lambda: contest.do("hide-names", switch="on")),
        ("Wilhelmina", lambda: contest.do("hide-names", switch="off")),
        ("Éowyn", lambda: contest.do_to("Wilhelmina", "rename", name="Éowyn")),
        ("A former player", lambda: wilhelmina.post("/history/forget/")),
    ]:
        with CaptureQueriesContext(connection) as queries:
            change()
        writes = [each["sql"] for each in queries if not each["sql"].startswith("SELECT")]
        assert writes
        assert ([sql for sql in writes if "tournaments_" in sql], waiting()) == ([], [])
        for page in PAGES[chosen]:
            response = contest.teacher.get(url + page.format(name))
            assertContains(response, name[1:], msg_prefix=page)  # JSON escapes the É.
            assertNotContains(response, "#00", msg_prefix=page)


def test_a_knock_outs_ties_search_and_record_go_by_name(contest, admin_client, monkeypatch):
    monkeypatch.setattr(exports, "SMALL_TABLES_BYTES", 0)
    enter(contest, Zoë=CRASHING, Émile=CRASHING, Ann=CRASHING)
    contest.play_round(format="knockout", house_bots="on")
    url = Tournament.objects.get().get_absolute_url()

    def found(query):
        return [each.name for each in admin_client.get(f"{url}standings/?{query}").context["page"]]

    assert found("fate=crashed") == ["Ann", "Zoë", "Émile"]
    assert (found("q=éMI"), found("q=00")) == (["Émile"], [])
    assert admin_client.get(f"{url}player/?name=%23001").status_code == 404

    contest.do_to("Ann", "rename", name="Zuleika")
    record = admin_client.get(f"{url}record/").content
    assert b"#00" not in gzip.decompress(record)
    assert stored_rows().count(b"Zuleika") == 1
    opened = admin_client.post("/tournaments/open/", {"record": SimpleUploadedFile("r", record)})
    for each in url, opened.url:
        assert admin_client.get(f"{each}result.json").json()[1] == ["Zoë", "Zuleika", "Émile"]


@pytest.mark.parametrize("chosen", PAGES)
def test_a_student_who_is_forgotten_in_mid_round_is_gone_at_once(contest, chosen):
    student, _ = enter(contest, Wilhelmina=f"# My secret\n{PLANNER}", Bob=WORKING)
    contest.do("start", format=chosen, deals=1)
    student.post("/history/forget/")
    assert [word for word in (b"Wilhelmina", b"My secret") if word in stored_rows()] == []
    work()
    assert Tournament.objects.get().status == Status.FINISHED
    entries = ContestRound.objects.get().entries.all()
    assert [(each.score is None, each.ejections) for each in entries] == [(False, 0)] * 2


def test_the_version_that_a_round_plays_outlasts_the_limit_on_versions(contest, monkeypatch):
    monkeypatch.setattr(editing, "MAX_VERSIONS", 1)
    (ann,) = enter(contest, Ann=PLANNER)
    contest.play_round(deals=1, house_bots="on")
    for number in range(2):
        contest.save(ann, f"{WORKING}# {number}")
    assert [each.source.decode() for each in ContestRound.objects.get().programs().values()] == [
        PLANNER
    ]


def test_the_pages_that_the_projector_leads_to_hide_the_name_too(contest):
    (student,) = contest.join("Wilhelmina")
    contest.press(student, "try/", WORKING)
    run = Run.objects.get()
    contest.do("hide-names", switch="on")
    page = contest.teacher.get(
        f"{contest.url}assignments/1/work/{run.bot.work.student_id}/", follow=True
    )
    assertContains(page, "Student 1")
    assertNotContains(page, "Wilhelmina")
    replay = parse(page).select_one(f'a[href*="{run.key}"]')["href"]
    assertNotContains(contest.teacher.get(replay), "Wilhelmina")
