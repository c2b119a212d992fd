from django.db import models
from django.utils import timezone

from games.common.fields import PhraseField
from games.common.ids import ID_LENGTH


class DraftFile(models.Model):
    """An uploaded file, kept so that fixing another never means choosing this one again."""

    draft = models.CharField(max_length=ID_LENGTH, db_index=True)
    created = models.DateTimeField(default=timezone.now)
    name = PhraseField()  # The site names what was pasted or edited.
    data = models.BinaryField()
    parts = models.JSONField()  # Which of the map, players and cards it holds.
    superseded = models.JSONField(default=list)  # The parts that a newer file also holds.
    player_keys = models.JSONField(default=list)  # Once its players have been edited on the page.

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.name)

    @property
    def parts_in_use(self) -> set[str]:
        return set(self.parts) - set(self.superseded)

    @property
    def is_superseded(self) -> bool:
        return bool(self.parts) and not self.parts_in_use

    def supersede(self, parts: set[str]) -> None:
        self.superseded = sorted({*self.superseded, *parts})


class DraftText(models.Model):
    """What is being typed in a field of the desk, and has not been acted on yet."""

    draft = models.CharField(max_length=ID_LENGTH)
    field = models.CharField(max_length=50)
    text = models.TextField(blank=True)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "field"], name="one_text_a_field")]
