from games.bulls_and_cows.rules import Game
from games.bulls_and_cows.smart_guy import SmartGuy


def test_following_him_wins():
    game = Game("4271")
    while not game.won:
        game.guess(game.ask_for_help(SmartGuy()))
    assert len(game.history) <= 7
