from django.db import models

from games.common.ids import ID_LENGTH
from games.common.jobs.models import Task


class Drawing(Task):
    """A big map, as compressed SVG. Everything that is played on that map shares it."""

    digest = models.CharField(max_length=64, unique=True)
    map_data = models.BinaryField()
    picture = models.BinaryField()
    board = models.BinaryField()  # For a game in play.


class Ground(models.Model):
    """The pins of a visitor's map as it was played or downloaded. It outlasts the map."""

    owner = models.CharField(max_length=ID_LENGTH, db_index=True)
    digest = models.CharField(max_length=64, db_index=True)  # Of the cities.
    pins = models.JSONField()
    changed = models.DateTimeField(auto_now=True)
