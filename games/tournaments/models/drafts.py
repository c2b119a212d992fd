from django.db import models
from django.utils import timezone

from games.common.ids import ID_LENGTH, new_id


class DraftFile(models.Model):
    """An uploaded file, kept so that fixing another never means choosing this one again."""

    draft = models.CharField(max_length=ID_LENGTH, db_index=True)
    created = models.DateTimeField(default=timezone.now)
    name = models.TextField()
    data = models.BinaryField()
    parts = models.JSONField()  # Which of the map, players and cards it holds.
    superseded = models.JSONField(default=list)  # Those of them that a newer file holds too.
    # Handed on to an edited copy for as long as each player keeps their place in the list.
    lineup_version = models.CharField(max_length=ID_LENGTH, default=new_id)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def parts_in_use(self) -> set[str]:
        return set(self.parts) - set(self.superseded)

    @property
    def is_superseded(self) -> bool:
        return bool(self.parts) and not self.parts_in_use

    def supersede(self, parts: set[str]) -> None:
        self.superseded = sorted({*self.superseded, *parts})
