"""A league's results. They grow with its entrants, and not with its deals."""

from functools import cached_property

from django.db import models
from django.urls import reverse
from msgspec import convert

from games.common.phrases import phrase
from games.trains import league, manager
from games.trains.storage import stored_table

HIGHLIGHTS = {
    "best": phrase("Best game"),
    "worst": phrase("Worst game"),
    "ejection": phrase("First ejection"),
}


class Entrant(models.Model):
    """How one player has done so far, and once the league is over, where it stands."""

    tournament = models.ForeignKey("Tournament", models.CASCADE, "entrants", db_index=False)
    number = models.PositiveIntegerField()  # in the order of entry, from 1
    key = models.TextField()  # The player, as the logs have it.
    strategy = models.TextField()
    totals_data = models.JSONField(default=dict)

    position = models.PositiveIntegerField(default=0)  # Its row in the table, from 1.
    score = models.FloatField(default=0)
    low = models.FloatField(default=0)
    high = models.FloatField(default=0)
    place = models.PositiveIntegerField(default=0)
    best_place = models.PositiveIntegerField(default=0)
    worst_place = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="one_entrant")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:entrant", args=[self.tournament.key, self.number])

    @property
    def name(self) -> str:
        return self.tournament.names.of(self.key)

    @cached_property
    def totals(self) -> league.Totals:
        return convert(self.totals_data, league.Totals)

    @property
    def standing(self) -> league.Standing:
        return league.Standing(*(getattr(self, field) for field in league.Standing._fields))

    @property
    def has_too_few_games(self) -> bool:
        return self.standing.has_too_few_games

    def close_rivals(self) -> "models.QuerySet[Entrant]":
        """The entrants whose intervals overlap its own."""
        overlapping = self.tournament.entrants.filter(low__lte=self.high, high__gte=self.low)
        return overlapping.exclude(pk=self.pk)


class Highlight(models.Model):
    """A game that is kept for an entrant: its best, its worst, or its first ejection."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, "highlights", db_index=False)
    kind = models.CharField(max_length=10)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entrant", "kind"], name="one_highlight")]

    def __str__(self) -> str:
        return HIGHLIGHTS[self.kind]

    @cached_property
    def played(self) -> manager.Table:
        return self.entrant.tournament.names.put_in(stored_table.from_bytes(self.data))


class Batch(models.Model):
    """Games in a row, for one job to play. It goes once all its deals are in the totals."""

    tournament = models.ForeignKey("Tournament", models.CASCADE, "batches", db_index=False)
    start = models.PositiveIntegerField()  # As `League.game` counts.
    stop = models.PositiveIntegerField()
    data = models.BinaryField(null=True)  # Its games, once they are played.

    class Meta:
        ordering = ["start"]
        constraints = [models.UniqueConstraint(fields=["tournament", "start"], name="one_batch")]
