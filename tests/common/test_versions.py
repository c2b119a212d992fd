import pytest

from games.bulls_and_cows.models import Game, Puzzle
from games.common.models import StaleVersion


def test_of_two_racing_changes_only_the_first_counts(db):
    first = Game.objects.create(puzzle=Puzzle.objects.create(secret="4271"))
    second = Game.objects.get()
    first.guess("1234")
    with pytest.raises(StaleVersion):
        second.guess("5678")
    assert Game.objects.values_list("guesses", "version").get() == (["1234"], 1)
