from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import models, transaction
from django.utils import timezone

from games.common.ids import ID_LENGTH, new_id
from games.common.live import models as live_models  # noqa: F401 (so that Django finds them)
from games.common.live.signals import Subject, signal
from games.common.phrases import phrase
from games.common.refusal import Refusal

MAX_RECEIPTS = 100_000  # An edit is sent again within seconds of the link coming back.


class Receipt(models.Model):
    """The random id of an edit that has been made. Only the latest are kept."""

    edit_id = models.UUIDField(unique=True)

    @classmethod
    def exists(cls, edit_id: UUID | None) -> bool:
        return edit_id is not None and cls.objects.filter(edit_id=edit_id).exists()

    @classmethod
    def add(cls, edit_id: UUID) -> bool:
        """Tells whether it is new. Call it in the edit's transaction."""
        receipt, is_new = cls.objects.get_or_create(edit_id=edit_id)
        if receipt.pk > MAX_RECEIPTS:
            cls.objects.filter(pk__lte=receipt.pk - MAX_RECEIPTS).delete()
        return is_new


class StaleVersion(Refusal):
    def __init__(self) -> None:
        super().__init__(phrase("The game had moved on. This is how it stands now."))


class Versioned(models.Model):
    """Optimistic locking: `change` raises the version, so of two racing changes one fails."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    version = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(default=timezone.now)

    # The next change stores its receipt, so no transaction need stay open while a bot thinks.
    edit_id: UUID | None = None

    class Meta:
        abstract = True

    @property
    def shown_in(self) -> Sequence[Subject]:
        """What else is signalled when this row changes, for pages that show many rows."""
        return ()

    def change(self, **fields: Any) -> None:
        """Saves the fields and signals that, unless the row has changed since it was read."""
        fields |= {"version": self.version + 1, "changed": timezone.now()}
        unchanged = type(self)._default_manager.filter(pk=self.pk, version=self.version)
        with transaction.atomic():
            if not unchanged.update(**fields):
                raise StaleVersion
            if self.edit_id:
                Receipt.add(self.edit_id)
                self.edit_id = None
            for name, value in fields.items():
                setattr(self, name, value)
            signal(self, *self.shown_in)

    @transaction.atomic
    def delete_unless_changed(self) -> None:
        self.change()
        self.delete()


class DailyTally(models.Model):
    """How many players had one result on one day, so that no page has to count them.

    A game's subclass adds the day and the result, which are unique together.
    """

    players = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @classmethod
    def add(cls, **which: Any) -> None:
        tally, _ = cls._default_manager.get_or_create(**which)
        cls._default_manager.filter(pk=tally.pk).update(players=models.F("players") + 1)

    @classmethod
    def remove(cls, **which: Any) -> None:
        cls._default_manager.filter(players__gt=0, **which).update(players=models.F("players") - 1)


class RateLimitHit(models.Model):
    """One request that counts against a rate limit. It is deleted once it no longer counts."""

    what = models.TextField()
    visitor = models.CharField(max_length=ID_LENGTH)
    address = models.TextField()
    at = models.DateTimeField(default=timezone.now, db_index=True)
