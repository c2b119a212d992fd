"""A round that is started while files are being judged."""

from datetime import timedelta

from django.utils import timezone

from games.classrooms.assignments import hosting
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Student
from games.trains_site.contests.models import ContestRound, Entry
from games.trains_site.tournaments.models import Tournament
from games.workshop.importing import Text
from games.workshop.models import Version
from tests import pages
from tests.trains_site.contests.contest import WORKING, starter_that, work


def hand_in(contest, name, source, **helpers):
    if not Student.objects.filter(name=name).exists():
        contest.join(name)
    own = hosting.work_of(Assignment.objects.get(), Student.objects.get(name=name))
    hosting.hand_in_all(own.assignment, {own.student_id: Text(source, helpers)})


def entered():
    return sorted(Entry.objects.values_list("student__name", "version_number"))


def stage(contest):
    return pages.texts(contest.projector(), "#stage")[0]


def test_it_waits_for_what_was_saved_before_it_and_plays_helper_files_too(contest):
    hand_in(contest, "Ann", WORKING)
    work()
    hand_in(contest, "Ann", f"import mine\n{WORKING}", mine="IDEA = 1")
    hand_in(contest, "Bob", WORKING)
    hand_in(contest, "Cy", "broken(")
    contest.do("start", deals=1, minutes=1), contest.do("start")
    assert stage(contest) == "Round 1 waits for the judge"
    assert pages.texts(contest.projector(), "#awaited")[0].startswith("3 students’ bots")
    assert not Tournament.objects.exists()  # So its minutes have not begun.
    hand_in(contest, "Di", WORKING)
    work()
    assert entered() == [("Ann", 2), ("Bob", 1)]
    assert list(Entry.objects.values_list("ejections", flat=True)) == [0, 0]
    assert stage(contest) == "Round 1 is over"


def test_the_teacher_need_not_wait(contest):
    hand_in(contest, "Ann", WORKING)
    work()
    hand_in(contest, "Bob", WORKING)
    contest.do("start", house_bots="on")
    contest.do("assignments/1/rounds/stop-waiting")
    assert (stage(contest), entered()) == ("Round 1 is being played", [("Ann", 1)])


def test_it_says_when_no_worker_judges_them(contest):
    hand_in(contest, "Ann", WORKING)
    contest.do("start", house_bots="on")
    assert not pages.texts(contest.projector(), "#standings .notice")
    Version.objects.update(heartbeat=timezone.now() - timedelta(minutes=1))
    assert "waiting for a worker" in pages.text(contest.projector(), "#standings .notice")


def test_it_says_so_if_too_few_of_them_work(contest):
    hand_in(contest, "Ann", starter_that("1 / 0"))
    contest.play_round(house_bots="on")
    assert pages.texts(contest.projector(), "#unplayable")
    assert pages.texts(contest.projector(), ".next-round button") == ["Start round 2"]


def test_one_that_is_cancelled_meanwhile_never_begins(contest):
    hand_in(contest, "Ann", WORKING)
    contest.do("start", house_bots="on")
    contest.do("end")
    work()
    assert (stage(contest), ContestRound.objects.get().tournament) == (
        "Round 1 gave no scores",
        None,
    )
