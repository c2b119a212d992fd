from django.db import models


class RecordFile(models.Model):
    """The uploaded record that a tournament is read from, in place of being played."""

    tournament = models.OneToOneField(
        "tournaments.Tournament", models.CASCADE, related_name="record_file"
    )
    name = models.TextField()
    digest = models.CharField(max_length=64, db_index=True)
    data = models.BinaryField()  # Emptied once it has been opened or refused.
    problems = models.JSONField(default=list)  # Why it was refused.

    def __str__(self) -> str:
        return self.name
