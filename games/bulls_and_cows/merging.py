"""Gives one visitor's games and challenges to another."""

from datetime import datetime

from django.db.models import F

from games.bulls_and_cows.models import GAVE_UP, Game, Puzzle, ReversedGame, Tally
from games.common.forgetting import signal_rows


def merge(old: str, new: str) -> None:
    games = Game.objects.select_related("puzzle").select_for_update(of=["self"])
    for game in games.filter(visitor=old, puzzle__games__visitor=new):
        _set_apart(max(games.get(visitor=new, puzzle=game.puzzle), game, key=_precedence))
    Game.objects.filter(visitor=old).update(visitor=new)
    Puzzle.objects.filter(setter=old).update(setter=new)
    ReversedGame.objects.filter(visitor=old).update(visitor=new)


def _precedence(game: Game) -> tuple[bool, bool, datetime]:
    """Of two games of one puzzle, the first to end counts, unless that would break a streak."""
    is_in_a_streak = bool(game.puzzle.day) and game.won and not game.ended_late
    return not is_in_a_streak, not game.is_over, game.changed


def _set_apart(game: Game) -> None:
    """A visitor has one game of a puzzle, so the other becomes an ordinary game."""
    shared = game.puzzle
    if shared.day and game.is_over:
        tally = Tally.objects.filter(puzzle=shared, cracked_in=game.cracked_in or GAVE_UP)
        tally.filter(players__gt=0).update(players=F("players") - 1)
    plain = Puzzle.objects.create(
        secret=shared.secret, allows_help=shared.allows_help, closed=shared.closed
    )
    game.change(puzzle=plain)
    signal_rows([shared])
