"""How a worker shows that it lives, and learns that it should stop."""

import time
from collections.abc import Callable

from django.db.models import Q
from django.utils import timezone

from games.trains_site.tournaments.models import Tournament

SECONDS = 0.5


class Interrupted(Exception):
    """The run was cancelled or deleted, or another worker has taken it."""


def update(tournament: Tournament, is_ours: Q, **fields: object) -> None:
    """Raises Interrupted."""
    if not tournament.update_if(is_ours, heartbeat=timezone.now(), **fields):
        raise Interrupted


def pulse(tournament: Tournament, is_ours: Q) -> Callable[[], None]:
    """A function to call often. It raises Interrupted."""
    due = time.monotonic() + SECONDS

    def beat() -> None:
        nonlocal due
        if time.monotonic() >= due:
            update(tournament, is_ours)
            due = time.monotonic() + SECONDS

    return beat
