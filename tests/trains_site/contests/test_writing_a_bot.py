import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from games.common.jobs.models import Status
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Bot, Run, Version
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
    assert Version.objects.get().is_under_way  # The entry has not waited for the later goals.


@pytest.mark.parametrize(
    ("source", "problem"),
    [(starter_that("1 / 0"), "line 12: This divides by zero"), (starter_that("if:"), "line 12")],
)
def test_a_version_that_fails_says_where_and_is_not_the_entry(contest, ann, source, problem):
    contest.save(ann, WORKING)
    status = contest.save(ann, source)
    assert (status["accepted"], Bot.objects.get().last_passed.number) == (False, 1)
    assert problem in status["problem"]


def test_only_the_student_and_the_teacher_see_code_and_prints(contest, ann, client):
    [bob] = contest.join("Bob")
    contest.press(ann, "try/", starter_that("print('my idea')"))
    run = Run.objects.get()
    teachers_page = f"{contest.url}assignments/1/work/{run.bot.work.student_id}/"
    for url in (reverse("trains_exercise:replay", args=[run.key]), teachers_page):
        assertContains(contest.teacher.get(url, follow=True), "my idea")
        for other in (bob, client, new_teacher(f"other{len(url)}")):
            assert other.get(url).status_code in {302, 404}
    assertNotContains(bob.get(contest.editor_url), "my idea")


def test_a_try_is_on_the_latest_rounds_map(contest, ann):
    contest.save(ann, WORKING)
    contest.do("start", map="india", house_bots="on")
    ann.post(f"{contest.join_url}bot/try/", {"source": WORKING})
    assert Run.objects.get().options["map"] == bytes(Tournament.objects.get().map_data)


def test_a_later_try_does_not_hide_why_a_version_failed(contest, ann):
    contest.save(ann, starter_that("1 / 0"))
    assertContains(contest.press(ann, "try/", WORKING), "Version 1 is not entered.")


def test_a_students_work_takes_the_time_of_their_room(contest, ann):
    for button in ["", "try/"]:
        ann.post(f"{contest.join_url}bot/{button}", {"source": WORKING})
    bot = Bot.objects.get()
    room = bot.work.student.room_id
    assert [(job.room, job.person) for _, job in waiting()] == [(room, bot.pk)] * 2


def test_an_admin_switches_contests_off_and_on(contest, ann, admin_client):
    contest.save(ann, WORKING)
    contest.do("start", house_bots="on")
    admin_client.post("/workshop/setting/", {"audience": "nobody"})
    work()
    assert Tournament.objects.get().status == Status.CANCELLED
    refusals = [
        contest.press(ann, "", PLANNER),
        contest.play_round(house_bots="on"),
        contest.teacher.post("/classrooms/new/", {"game": "trains"}),
    ]
    for refusal in refusals:
        assertContains(refusal, "switched bots off")
    admin_client.post("/workshop/setting/", {"audience": "classes"})
    assert contest.save(ann, PLANNER)["accepted"]
