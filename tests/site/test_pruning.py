from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.bulls_and_cows.models import Game, Puzzle, ReversedGame
from games.classrooms.models import Room
from games.tic_tac_toe import models as tic_tac_toe
from games.trains_site.play import models as trains

pytestmark = pytest.mark.django_db


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def puzzle_played(*ages, **fields):
    puzzle = Puzzle.objects.create(created=days_ago(99), **fields)
    for age in ages:
        Game.objects.create(puzzle=puzzle, visitor=str(age), changed=days_ago(age))
    return puzzle


def test_only_old_anonymous_games_go(admin_user):
    room = Room.open(teacher=admin_user)
    puzzle_played(31, 40)
    ReversedGame.objects.create(guesses=[], changed=days_ago(31))
    kept = [
        puzzle_played(29, 40),
        puzzle_played(40, room=room),
        ReversedGame.objects.create(guesses=[], changed=days_ago(29)),
        rematch := tic_tac_toe.Game.objects.create(changed=days_ago(29)),
        tic_tac_toe.Game.objects.create(changed=days_ago(31), room=room),
    ]
    tic_tac_toe.Game.objects.create(changed=days_ago(31), rematch=rematch)

    assert call_command("prune", days=30) == "Games removed: 4."
    left = [
        row for model in (Puzzle, ReversedGame, tic_tac_toe.Game) for row in model.objects.all()
    ]
    assert set(left) == set(kept)
    assert Game.objects.count() == 3


def test_an_old_game_of_trains_goes(client):
    for age in (31, 29):
        game = client.post("/trains/", {"name": "Ann", "opponent": "Planner"}).url
        trains.Game.objects.filter(pk=game.split("/")[2]).update(changed=days_ago(age))
    assert call_command("prune", days=30) == "Games removed: 1."
    assert trains.Member.objects.get().game.get_absolute_url() == game


def test_an_expired_session_goes_and_whoever_is_signed_in_stays_so(admin_client):
    Session.objects.create(session_key="expired", expire_date=days_ago(1))
    call_command("prune", days=30)
    assert Session.objects.get().pk == admin_client.session.session_key


@pytest.mark.parametrize("arguments", [[], ["--days", "0"], ["--days", "9" * 20]])
def test_it_must_be_told_a_sensible_age(arguments):
    with pytest.raises(CommandError, match="--days"):
        call_command("prune", *arguments)
