import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.bulls_and_cows.models import Puzzle
from games.classrooms.models import Room
from games.tic_tac_toe.models import Game


@pytest.mark.parametrize(
    ("start", "move"), [("/bulls-and-cows/", "guess/"), ("/tic-tac-toe/", "move/")]
)
def test_a_game_outside_a_room_asks_no_room(db, client, start, move):
    game = client.post(
        start, {"opponent": "computer", "name": "Ann", "level": "easy", "mark": "X"}
    ).url
    with CaptureQueriesContext(connection) as queries:
        assert client.post(f"{game}{move}", {"guess": "1234", "cell": 5}).url == game
        assert client.get(game).status_code == 200
    assert [query["sql"] for query in queries if "classrooms_" in query["sql"]] == []


@pytest.mark.parametrize(
    ("slug", "action"),
    [("bulls-and-cows", "help"), ("bulls-and-cows", "give-up"), ("tic-tac-toe", "resign")],
)
def test_every_kind_of_move_is_too_late_once_time_is_up(bulls, slug, action):
    ann, _ = bulls.join("Ann", "Bob")
    bulls.do("start", game=slug, minutes=1)
    game = bulls.game_of(ann)
    Room.objects.update(ends_at=timezone.now())
    assert ann.post(f"{game}{action}/").status_code == 200, "A refusal does not redirect."
    assert not Room.objects.get().is_playing


@pytest.mark.parametrize("deleted", [Room, User])
def test_a_rooms_games_go_with_it_or_its_teacher_and_other_games_stay(bulls, deleted):
    [ann] = bulls.join("Ann")
    ann.post("/bulls-and-cows/")
    own = Puzzle.objects.get()
    for slug in "bulls-and-cows", "tic-tac-toe":
        bulls.do("start", game=slug)
        bulls.do("end")
        ann.post(f"{bulls.join_url}practice/")
    assert (Puzzle.objects.count(), Game.objects.count()) == (3, 2)
    deleted.objects.all().delete()
    assert (list(Puzzle.objects.all()), Game.objects.count()) == ([own], 0)


def test_a_room_stays_until_its_last_teachers_go(bulls):
    room = Room.objects.get()
    room.teachers.add(*(User.objects.create(username=name) for name in ["Ada", "Bea"]))
    room.teachers.earliest("pk").delete()
    assert Room.objects.get() == room
    User.objects.all().delete()
    assert not Room.objects.exists()
