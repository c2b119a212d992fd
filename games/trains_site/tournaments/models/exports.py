from django.db import models

from games.common.models import Precomputed
from games.trains_site.tournaments.models.tournament import Tournament


class Export(Precomputed):
    """A file to download from a big tournament."""

    class Kind(models.TextChoices):
        RECORD = "record"
        STANDINGS = "standings"

    tournament = models.ForeignKey(Tournament, models.CASCADE, "exports", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    percent = models.PositiveIntegerField(null=True)  # None until a worker begins.
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "kind"], name="one_export")]
