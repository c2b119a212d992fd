from django.db import models
from django.utils import timezone

from games.common.ids import ID_LENGTH


class DraftFile(models.Model):
    """A file on the desk, kept so that fixing another never means choosing this one again."""

    draft = models.CharField(max_length=ID_LENGTH, db_index=True)
    created = models.DateTimeField(default=timezone.now)
    name = models.TextField()
    data = models.BinaryField()
    parts = models.JSONField()  # Which of the map, players and cards it holds.
    superseded = models.JSONField(default=list)  # Those of them that a newer file holds too.

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name
