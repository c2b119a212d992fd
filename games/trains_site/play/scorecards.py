from django.db import models
from django.urls import reverse

from games.common.ids import ID_LENGTH, new_id
from games.common.matches.seats import Seat


class Scorecard(models.Model):
    """One seat of a finished game. Its id is the link that challenges a friend.

    The game's own id would not do, since it leads to the replay.
    """

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    game = models.ForeignKey("Game", models.CASCADE, related_name="scorecards")
    number = models.PositiveSmallIntegerField()  # of the seat
    par = models.JSONField(default=dict)  # Scores by strategy, as far as they have been played.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_scorecard_for_a_seat")
        ]

    def get_absolute_url(self) -> str:
        return reverse("trains_tables:challenge", args=[self.pk])

    @property
    def seat(self) -> Seat:
        return self.game.seats[self.number]

    @property
    def score(self) -> int | None:
        """None unless its player played to the end, and has not been forgotten."""
        return self.game.score_of(self.number) if self.seat.visitor else None
