"""What a contest keeps of a student who was forgotten."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from games.classrooms.assignments.hosting import work_of
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Student
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Bot
from tests.classrooms.school import new_teacher
from tests.databases import postgresql_only
from tests.servers import wait_for
from tests.trains_site.contests.contest import WORKING, Contest, work
from tests.visitors.stored import stored_rows

NAME = "Wilhelmina"


@pytest.fixture
def contest(db):
    return Contest(new_teacher("teacher"))


def test_the_name_leaves_a_round_whose_tournament_was_deleted(contest):
    (student,) = contest.join(NAME)
    contest.save(student, WORKING)
    contest.play_round(deals=1, house_bots="on")
    Tournament.objects.get().remove()
    student.post("/history/forget/")
    work()
    assert NAME.encode() not in stored_rows()


def test_a_page_that_was_on_its_way_stores_no_bot(contest):
    contest.join(NAME)
    student = Student.objects.get()
    Student.objects.all().delete()
    assert work_of(Assignment.objects.get(), student).bot.draft == WORKING
    assert not Bot.objects.exists()


@postgresql_only
def test_the_editor_first_opens_while_its_student_is_being_erased(site):
    site.serve("--no-worker")
    room, me = site.admin().post("/classrooms/new/", game="trains").path, site.visitor()
    place = me.post(room.replace("classrooms", "join"), name=NAME).path
    with ThreadPoolExecutor() as pool, psycopg.connect(site.environment["DATABASE_URL"]) as eraser:
        eraser.execute("DELETE FROM assignments_work; DELETE FROM workshop_bot")
        eraser.commit()
        eraser.execute("UPDATE classrooms_room SET version = version")
        eraser.execute("DELETE FROM classrooms_signin; DELETE FROM classrooms_student")
        page = pool.submit(me.get, place)
        wait_for(lambda: eraser.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
    assert page.result().status == 200
