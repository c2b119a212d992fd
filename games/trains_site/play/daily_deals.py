from datetime import date

from django.db import models
from django.utils import timezone

from games.common.ids import ID_LENGTH
from games.common.models import DailyTally

RESIGNED = -1000  # In place of a score, which can be 0 or less.


class DailyDeal(models.Model):
    """The day's first player deals it at random, so nothing can foretell it."""

    day = models.DateField(primary_key=True)
    map_data = models.BinaryField()
    deck = models.JSONField()
    destinations = models.JSONField()


class Tally(DailyTally):
    deal = models.ForeignKey(DailyDeal, models.CASCADE)
    score = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deal", "score"], name="one_tally_of_a_score")
        ]


class DailyEntry(models.Model):
    """The one game of a daily deal that counts for a visitor."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="entries")
    visitor = models.CharField(max_length=ID_LENGTH)
    game = models.OneToOneField("Game", models.CASCADE, related_name="+")
    score = models.IntegerField(null=True)
    ended = models.DateTimeField(null=True)
    ended_late = models.BooleanField(default=False)  # It is then in no streak.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["visitor", "deal"], name="one_entry_for_a_deal")
        ]

    @classmethod
    def finish(cls, game_id: str, day: date, score: int) -> None:
        """Does nothing for another game on that deal, or a second time."""
        entry = cls.objects.filter(game=game_id, ended=None)
        if entry.update(score=score, ended=timezone.now(), ended_late=day < timezone.localdate()):
            Tally.add(deal_id=day, score=score)

    @classmethod
    def is_secret(cls, day: date | None, visitor: str) -> bool:
        """Whether games on that day's deal would show the visitor cards that they may yet play."""
        if day is None or day < timezone.localdate():
            return False
        return not cls.objects.filter(deal=day, visitor=visitor, ended__isnull=False).exists()
