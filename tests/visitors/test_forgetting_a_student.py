"""What a contest keeps of a student who was forgotten."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.classrooms.models import Pupil
from games.contests.models import Bot
from games.tournaments.models import Tournament
from tests.classrooms.school import new_teacher
from tests.contests.contest import WORKING, Contest, work
from tests.databases import postgresql_only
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
    pupil = Pupil.objects.get()
    Pupil.objects.all().delete()
    assert Bot.of(pupil).draft == WORKING
    assert not Bot.objects.exists()


@postgresql_only
def test_being_forgotten_while_the_editor_first_opens(site):
    server = site.serve("--no-worker")
    room = site.admin().post("/classrooms/new/", game="trains").path
    place, together = room.replace("classrooms", "join"), threading.Barrier(3)

    def at_once(request):
        together.wait()
        return request().status

    with ThreadPoolExecutor(together.parties) as pool:
        for number in range(25):
            me = site.visitor()
            requests = [
                lambda me=me, number=number: me.post(place, name=f"Ann {number}"),
                lambda me=me: me.get(place),
                lambda me=me: me.post("/history/forget/"),
            ]
            assert set(pool.map(at_once, requests)) == {200}, server.output
