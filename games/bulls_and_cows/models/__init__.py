from games.bulls_and_cows.models.answering import ReversedGame
from games.bulls_and_cows.models.puzzles import (
    GAVE_UP,
    MAX_CHALLENGERS,
    MAX_GUESSES,
    TITLE_LENGTH,
    Game,
    Puzzle,
    Tally,
    random_secret,
)

__all__ = [
    "GAVE_UP",
    "MAX_CHALLENGERS",
    "MAX_GUESSES",
    "TITLE_LENGTH",
    "Game",
    "Puzzle",
    "ReversedGame",
    "Tally",
    "random_secret",
]
