from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.common.ids import ID_LENGTH, new_id
from games.common.live.signals import signal

LINK_MINUTES = 10
LINK_LIFETIME = timedelta(minutes=LINK_MINUTES)


class DeviceLink(models.Model):
    """Lets one other browser become this visitor. Its id is the secret part of its address."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    created = models.DateTimeField(default=timezone.now)
    visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    names = models.JSONField(default=dict)  # The remembered ones, by role.
    is_used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "A link for another device"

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
