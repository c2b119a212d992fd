"""Who has a page open at a place, such as a game or a room. All web processes share this.

The hub checks its sockets' visitors in every few seconds. A page with no socket checks in itself.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.common.live.signals import signal
from games.common.models import Presence

CHECK_IN_EVERY = timedelta(seconds=10)
GONE_AFTER = timedelta(seconds=25)

_PROCESS_STARTED = timezone.now()


class Visit(NamedTuple):
    place: str
    visitor: str

    @property
    def key(self) -> str:
        return f"{self.place} {self.visitor}"


def topic(place: str) -> str:
    """Signalled when someone comes or goes."""
    return f"presence/{place}"


def at(place: str) -> dict[str, datetime]:
    """The visitors who are there, and since when, with no break in the page or the server."""
    rows = Presence.objects.filter(place=place, seen__gte=_cutoff())
    return dict(rows.values_list("visitor", "since"))


def check_in(visits: Collection[Visit]) -> None:
    now = timezone.now()
    staying = Presence.objects.filter(pk__in=[visit.key for visit in visits], seen__gte=_cutoff())
    if len(visits) > 1 and staying.update(seen=now) == len(visits):
        return  # The usual roll call, which need read nothing.
    seen = dict(staying.values_list("pk", "seen"))
    # Most requests find a fresh row, and write nothing.
    if any(time < now - CHECK_IN_EVERY / 2 for time in seen.values()):
        staying.update(seen=now)
    if arrivals := [visit for visit in visits if visit.key not in seen]:
        rows = [Presence(key=each.key, **each._asdict(), since=now, seen=now) for each in arrivals]
        with transaction.atomic():
            Presence.objects.bulk_create(
                rows, update_conflicts=True, unique_fields=["key"], update_fields=["since", "seen"]
            )
            _announce(arrivals)


def check_out(visits: Collection[Visit]) -> None:
    """These, and all who have been silent for too long."""
    is_silent = Q(seen__lt=timezone.now() - GONE_AFTER)
    rows = Presence.objects.filter(is_silent | Q(pk__in=[visit.key for visit in visits]))
    if gone := [Visit(*row) for row in rows.values_list("place", "visitor")]:
        with transaction.atomic():
            rows.delete()
            _announce(gone)


def _announce(visits: Collection[Visit]) -> None:
    for place in {visit.place for visit in visits}:
        signal(topic(place))


def _cutoff() -> datetime:
    return max(timezone.now() - GONE_AFTER, _PROCESS_STARTED)
