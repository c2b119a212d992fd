"""What takes too long to make in a request. A page orders it, and a worker makes it, once."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from games.common.ids import ID_LENGTH, new_id
from games.tournaments.models.tournament import Tournament

UNUSED_DRAWINGS_LAST = timedelta(days=1)  # A draft's map is in no tournament yet.


class Prepared(models.Model):
    """Any row may be deleted: it is ordered again when a page needs it."""

    key = models.CharField(max_length=ID_LENGTH, unique=True, default=new_id, editable=False)
    created = models.DateTimeField(default=timezone.now)
    is_ready = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.key


class Drawing(Prepared):
    """The pictures of a big map, as compressed SVG. Everything played on that map shares them."""

    digest = models.CharField(max_length=64, unique=True)
    map_data = models.BinaryField()
    picture = models.BinaryField()
    board = models.BinaryField()  # For a game in play.

    @classmethod
    def delete_unused(cls) -> None:
        old = cls.objects.filter(created__lt=timezone.now() - UNUSED_DRAWINGS_LAST)
        old.exclude(map_data__in=Tournament.objects.values("map_data")).delete()


class Export(Prepared):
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
