"""Erases a visitor's games and challenges. Friends keep their games of a challenge."""

from django.db.models import F, QuerySet

from games.bulls_and_cows.models import Game, Puzzle, ReversedGame
from games.common.forgetting import delete, in_batches, signal_rows


def forget(visitor: str) -> None:
    in_batches(Game.objects.filter(visitor=visitor), _delete_games)
    in_batches(Puzzle.objects.filter(setter=visitor), _delete_challenges)
    delete(ReversedGame.objects.filter(visitor=visitor))


def _delete_games(games: QuerySet[Game]) -> None:
    puzzles = list(games.values_list("puzzle", flat=True))
    games.delete()
    Puzzle.objects.filter(pk__in=puzzles, games=None, setter="", day=None, hosted_at="").delete()
    signal_rows(Puzzle.objects.filter(pk__in=puzzles))


def _delete_challenges(challenges: QuerySet[Puzzle]) -> None:
    """Friends' games move to a puzzle that has the same secret, and nothing of its setter's."""
    signal_rows(Game.objects.filter(puzzle__in=challenges).only("version"))
    for challenge in challenges.exclude(games=None):
        plain = Puzzle.objects.create(secret=challenge.secret, allows_help=challenge.allows_help)
        challenge.games.update(puzzle=plain, version=F("version") + 1)
    challenges.delete()
