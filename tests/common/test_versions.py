import pytest
from django.http import Http404

from games.bulls_and_cows.models import Game, Puzzle
from games.common.forms import TurnForm
from games.common.models import StaleVersion


def test_of_two_racing_changes_only_the_first_counts(db):
    first = Game.objects.create(puzzle=Puzzle.objects.create(secret="4271"))
    second = Game.objects.get()
    first.guess("1234")
    with pytest.raises(StaleVersion):
        second.guess("5678")
    assert Game.objects.values_list("guesses", "version").get() == (["1234"], 1)


def test_a_turn_in_a_game_that_has_just_been_deleted_is_not_found(db):
    game = Game.objects.create(puzzle=Puzzle.objects.create(secret="4271"))
    Game.objects.all().delete()
    with pytest.raises(Http404):
        TurnForm({}).attempt(game, game.give_up)
