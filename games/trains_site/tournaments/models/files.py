"""The files that a knock-out is read from, and written to."""

from django.db import models

from games.common.jobs.models import Task
from games.common.phrases import from_data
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


class RecordFile(models.Model):
    """The uploaded record that a tournament is read from, in place of being played."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="record_file")
    name = models.TextField()
    digest = models.CharField(max_length=64, db_index=True)
    data = models.BinaryField()  # Emptied once it has been opened or refused.
    problems = models.JSONField(default=list)  # Why it was refused.

    def __str__(self) -> str:
        return self.name

    @property
    def shown_problems(self) -> list[str]:
        return [from_data(problem) for problem in self.problems]
