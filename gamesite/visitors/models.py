from datetime import datetime, timedelta
from hashlib import sha256

from django.db import connection, models
from django.urls import reverse
from django.utils import timezone

from games.common.ids import ID_LENGTH, new_id
from games.common.live.signals import signal
from games.common.visitors import COOKIE_LIFETIME

LINK_MINUTES = 10
LINK_LIFETIME = timedelta(minutes=LINK_MINUTES)


class DeviceLink(models.Model):
    """Lets one other browser merge into this visitor. Its id is the secret part of its address."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    created = models.DateTimeField(default=timezone.now)
    visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    names = models.JSONField(default=dict)  # The remembered ones, by role.
    is_used = models.BooleanField(default=False)

    def get_absolute_url(self) -> str:
        return reverse("visitors:link", args=[self.pk])

    @classmethod
    def expired(cls) -> "models.QuerySet[DeviceLink]":
        return cls.objects.filter(created__lte=timezone.now() - LINK_LIFETIME)

    @property
    def expires(self) -> datetime:
        return self.created + LINK_LIFETIME

    @property
    def works(self) -> bool:
        return not self.is_used and timezone.now() < self.expires

    def use(self) -> bool:
        """Whether it worked. Of two racing uses, only one does."""
        unused = DeviceLink.objects.filter(pk=self.pk, is_used=False)
        if not (self.works and unused.update(is_used=True, names={})):
            return False
        signal(self)
        return True


class RetiredId(models.Model):
    """The id of a visitor who was merged or forgotten, which other devices may still hold.

    It is kept as a digest, and only for as long as their cookies last.
    """

    digest = models.CharField(primary_key=True, max_length=64)
    successor = models.CharField(max_length=ID_LENGTH, db_index=True)  # Empty if forgotten.
    retired = models.DateTimeField(default=timezone.now, db_index=True)

    @classmethod
    def add(cls, visitor: str, successor: str = "") -> None:
        cls.objects.filter(retired__lt=timezone.now() - COOKIE_LIFETIME).delete()
        cls.objects.filter(successor=visitor).update(successor=successor)
        cls.objects.get_or_create(digest=_digest(visitor), defaults={"successor": successor})

    @classmethod
    def follow(cls, visitor: str) -> str:
        """The visitor's id of today, or "" if forgotten. Plain SQL, since every request asks."""
        with connection.cursor() as cursor:
            query = "SELECT successor FROM visitors_retiredid WHERE digest = %s"
            cursor.execute(query, [_digest(visitor)])
            row = cursor.fetchone()
        return str(row[0]) if row else visitor


def _digest(visitor: str) -> str:
    return sha256(visitor.encode()).hexdigest()
