from django.db import models

from games.common.jobs.models import Task
from games.trains_site.tournaments.models.tournament import Tournament


class Export(Task):
    """A file to download from a big tournament."""

    class Kind(models.TextChoices):
        RECORD = "record"
        STANDINGS = "standings"

    tournament = models.ForeignKey(Tournament, models.CASCADE, "exports", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "kind"], name="one_export")]
