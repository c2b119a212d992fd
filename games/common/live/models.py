from django.db import models

from games.common.ids import ID_LENGTH


class Signal(models.Model):
    """How a live signal reaches the other processes on SQLite. Only the latest are kept."""

    topics = models.TextField()


class Presence(models.Model):
    """A visitor has a page open at a place."""

    key = models.TextField(primary_key=True)
    place = models.TextField(db_index=True)
    visitor = models.CharField(max_length=ID_LENGTH)
    since = models.DateTimeField()
    seen = models.DateTimeField()
