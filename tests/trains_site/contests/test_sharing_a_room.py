"""A contest's rounds beside live rounds, and beside other assignments."""

from uuid import uuid4

from games.classrooms import membership
from games.classrooms.assignments import hosting
from games.classrooms.assignments.models import Assignment, Work
from games.classrooms.models import Room
from games.common.jobs.models import Status
from games.trains_site.contests.models import ContestRound
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Bot, Version
from tests import pages
from tests.classrooms.school import Classroom
from tests.trains_site.contests.contest import WORKING, work


def test_a_double_click_opens_one_room_with_one_assignment(admin_client):
    fields = {"game": "trains", "form_key": uuid4()}
    assert len({admin_client.post("/classrooms/new/", fields).url for _ in range(2)}) == 1
    assert list(Assignment.objects.values_list("number", "exercise_slug")) == [(1, "trains")]


def test_a_live_round_and_a_league_leave_each_other_alone(contest, ann):
    contest.save(ann, WORKING)
    contest.do("start", house_bots="on", deals=1)
    assert pages.texts(contest.teacher.get(f"{contest.url}?live"), ".next-round button") == [
        "Start round 1"
    ]
    contest.do("start", game="bulls-and-cows", secret="1234")
    contest.guess(ann, "1234")
    for _ in range(2):
        contest.do("end", game="bulls-and-cows")
    assert Tournament.objects.get().status == Status.QUEUED
    work()
    assert pages.texts(contest.projector(), "#totals li b") == ["2"]
    assert "Round 1 score" in contest.spreadsheet()[0]
    assert "Guesses" in contest.teacher.get(f"{contest.url}results.csv?live").text

    page = contest.teacher.get(contest.do("start", house_bots="on").url)
    assert pages.texts(page, "#stage") == ["Round 2 is being played"]
    assert Room.objects.get().round_number == 1


def test_each_trains_assignment_of_any_room_has_rounds_of_its_own(admin_client):
    lesson = Classroom(admin_client, "tic-tac-toe")
    [ann], room = lesson.join("Ann"), Room.objects.get()
    first, second, kata = (Assignment.add(room, slug) for slug in ("trains", "trains", "kata"))
    for each in first, second:
        ann.post(each.editor_url, {"source": WORKING})
        lesson.do(f"assignments/{each.number}/rounds/start", house_bots="on", map="india")
    assert list(ContestRound.objects.values_list("number", flat=True)) == [1, 1]
    assert admin_client.get(f"{kata.get_absolute_url()}rounds/").status_code == 404
    lesson.do("start")
    assert Room.objects.get().is_playing


def test_deleting_the_assignment_erases_its_rounds_and_leaves_an_ordinary_room(contest, ann):
    contest.save(ann, WORKING)
    contest.do("start", house_bots="on")
    Assignment.objects.get().delete()
    assert (Tournament.objects.count(), Bot.objects.count()) == (0, 0)
    assert pages.texts(contest.projector(), ".lobby .names li") == ["Ann"]
    contest.do("start")
    assert Room.objects.get().is_playing


def test_a_league_of_minutes_alone_fits_a_full_room(contest):
    assignment = Assignment.objects.get()
    with assignment.room.changing():
        for number in range(membership.MAX_STUDENTS):
            hosting.work_of(
                assignment, membership.add_listed(assignment.room, [(f"K{number}", {})])[0]
            )
    Version.objects.bulk_create(
        Version(bot_id=bot, number=1, source=f"# {bot}", is_saved=True, has_passed=True)
        for bot in Work.objects.values_list("bot", flat=True)
    )
    assert "200,000" in contest.do("start", deals=1000).text
    contest.do("start", minutes=5, house_bots="on")
    assert Tournament.objects.get().player_count == membership.MAX_STUDENTS + 4
    assert len(set(ContestRound.objects.get().programs().values())) == membership.MAX_STUDENTS
