"""Erases a visitor's games and challenges, or hands them over. Friends keep their own games."""

from datetime import datetime

from django.db.models import F, QuerySet

from games.bulls_and_cows.models import GAVE_UP, Game, Puzzle, ReversedGame, Tally
from games.common.forgetting import delete, in_batches, purge, signal_rows


def forget(visitor: str) -> None:
    in_batches(Game.objects.filter(visitor=visitor), _delete_games)
    in_batches(Puzzle.objects.filter(setter=visitor), _delete_challenges)
    delete(ReversedGame.objects.filter(visitor=visitor))


def _delete_games(games: QuerySet[Game]) -> None:
    puzzles = list(games.values_list("puzzle", flat=True))
    games.delete()
    Puzzle.objects.filter(pk__in=puzzles, games=None, setter="", day=None, room=None).delete()
    signal_rows(Puzzle.objects.filter(pk__in=puzzles))


def _delete_challenges(challenges: QuerySet[Puzzle]) -> None:
    """Friends' games move to a puzzle that has the same secret, and nothing of its setter's."""
    signal_rows(Game.objects.filter(puzzle__in=challenges).only("version"))
    for challenge in challenges.exclude(games=None):
        plain = Puzzle.objects.create(secret=challenge.secret, allows_help=challenge.allows_help)
        challenge.games.update(puzzle=plain, version=F("version") + 1)
    challenges.delete()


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
        Tally.remove(puzzle=shared, cracked_in=game.cracked_in or GAVE_UP)
    plain = Puzzle.objects.create(
        secret=shared.secret, allows_help=shared.allows_help, closed=shared.closed
    )
    game.change(puzzle=plain)
    signal_rows([shared])


def prune(cutoff: datetime) -> int:
    # A puzzle goes with all of its games or not at all, so that nobody gets a second try.
    puzzles = Puzzle.objects.filter(room=None, created__lt=cutoff)
    games = purge(puzzles.exclude(games__changed__gte=cutoff), counting=Game)
    return games + purge(ReversedGame.objects.filter(changed__lt=cutoff))
