from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db.models import Model, QuerySet
from django.utils import timezone

from games.bulls_and_cows.models import Puzzle, ReversedGame
from games.common.forgetting import BATCH
from games.tic_tac_toe.models import Game
from games.trains_site.maps.models import OwnMap
from games.trains_site.play.models import Game as TrainsGame
from gamesite.visitors.models import DeviceLink

MAX_DAYS = 100 * 365


class Command(BaseCommand):
    help = (
        "Removes visitors' games and maps that nobody has touched for a while. "
        "Classes and tournaments stay."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, required=True, help="keep this many days")

    def handle(self, *, days: int, **options: Any) -> str:
        if not 1 <= days <= MAX_DAYS:
            raise CommandError(f"--days is {days}. Give a number from 1 to {MAX_DAYS}.")
        cutoff = timezone.now() - timedelta(days=days)
        # A puzzle goes with all of its games or not at all, so that nobody gets a second try.
        puzzles = Puzzle.objects.filter(hosted_at="", created__lt=cutoff)
        removed = (
            remove(puzzles.exclude(games__changed__gte=cutoff))
            + remove(ReversedGame.objects.filter(changed__lt=cutoff))
            + remove(Game.objects.filter(page_url="", changed__lt=cutoff))
            + remove(TrainsGame.objects.filter(changed__lt=cutoff))
        )
        remove(DeviceLink.expired())
        maps = remove(OwnMap.objects.filter(changed__lt=cutoff), counting="OwnMap")
        return f"Games removed: {removed:,}." + (f" Maps removed: {maps:,}." if maps else "")


def remove(rows: QuerySet[Model], counting: str = "Game") -> int:
    """Returns how many rows were deleted of the models whose names end with `counting`."""
    removed = 0
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        _, by_model = rows.filter(pk__in=batch).delete()
        removed += sum(count for model, count in by_model.items() if model.endswith(counting))
    return removed
