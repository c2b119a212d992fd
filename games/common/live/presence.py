"""The one answer to "is this person here?", at a place such as a game or a room.

An open page checks in every few seconds: through its socket, or else by a request. Its visitor
is here until `GONE_AFTER` has passed without that. All web processes share the answer.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Min, QuerySet
from django.utils import timezone

from games.common.live.models import Presence
from games.common.live.signals import signal

CHECK_IN_EVERY = timedelta(seconds=10)
# A locked phone drops its socket just as a closed tab does, so only time tells them apart.
GONE_AFTER = timedelta(seconds=50)

_TWO_MISSED_CHECK_INS = 2.5 * CHECK_IN_EVERY


class Visit(NamedTuple):
    place: str
    visitor: str

    @property
    def key(self) -> str:
        return f"{self.place} {self.visitor}"


def topic(place: str) -> str:
    """Signalled when someone comes or goes."""
    return f"presence/{place}"


def at(place: str) -> set[str]:
    """The visitors who are here."""
    return set(_seen_within(GONE_AFTER).filter(place=place).values_list("visitor", flat=True))


def reachable_since(place: str) -> datetime:
    """Since when some page has reached the place without a break. A move's clock starts no earlier.

    That way nobody runs out of time because the server or the school's network was down.
    """
    in_touch = _seen_within(_TWO_MISSED_CHECK_INS).filter(place=place)
    return in_touch.aggregate(since=Min("since"))["since"] or timezone.now()


def check_in(visits: Collection[Visit]) -> None:
    now, keys = timezone.now(), [visit.key for visit in visits]
    in_touch = _seen_within(_TWO_MISSED_CHECK_INS).filter(pk__in=keys)
    if len(visits) > 1 and in_touch.update(seen=now) == len(visits):
        return  # The usual roll call, which need read nothing.
    seen = dict(in_touch.values_list("pk", "seen"))
    # Most requests find a fresh row, and write nothing.
    if any(time < now - CHECK_IN_EVERY / 2 for time in seen.values()):
        in_touch.update(seen=now)
    if arrivals := [visit for visit in visits if visit.key not in seen]:
        rows = [Presence(key=each.key, **each._asdict(), since=now, seen=now) for each in arrivals]
        with transaction.atomic():
            Presence.objects.bulk_create(
                rows, update_conflicts=True, unique_fields=["key"], update_fields=["since", "seen"]
            )
            _announce({visit.place for visit in arrivals})


def check_out(visit: Visit) -> None:
    """For someone who says that they are leaving."""
    _delete(Presence.objects.filter(pk=visit.key))


def check_out_the_silent() -> None:
    _delete(Presence.objects.filter(seen__lt=timezone.now() - GONE_AFTER))


def resume() -> None:
    """After the server was down, whoever was here has the full time to check in again."""
    now = timezone.now()
    Presence.objects.update(since=now, seen=now)


def _seen_within(time: timedelta) -> QuerySet[Presence]:
    return Presence.objects.filter(seen__gte=timezone.now() - time)


def _delete(rows: QuerySet[Presence]) -> None:
    if places := set(rows.values_list("place", flat=True)):
        with transaction.atomic():
            rows.delete()
            _announce(places)


def _announce(places: Collection[str]) -> None:
    for place in places:
        signal(topic(place))
