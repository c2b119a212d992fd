from django.db import models

from games.common.jobs.models import Task


class Drawing(Task):
    """A big map, as compressed SVG. Everything that is played on that map shares it."""

    digest = models.CharField(max_length=64, unique=True)
    map_data = models.BinaryField()
    picture = models.BinaryField()
    board = models.BinaryField()  # For a game in play.
