"""Who is in a room, and since when the room can be reached.

An open page checks in with each request. That is kept in the database, which all web processes
share, and written only every few seconds.
"""

from datetime import timedelta

from django.utils import timezone

from games.classrooms.models import Pupil, Room

WRITE_EVERY = timedelta(seconds=8)
GONE_AFTER = timedelta(seconds=20)

_PROCESS_STARTED = timezone.now()


def check_in_room(room: Room) -> None:
    """After a restart, or a silence of all its pages, the room is online from now."""
    now = timezone.now()
    if room.last_seen < max(now - GONE_AFTER, _PROCESS_STARTED):
        room.last_seen = room.online_since = now
        Room.objects.filter(pk=room.pk).update(last_seen=now, online_since=now)
    elif room.last_seen < now - WRITE_EVERY:
        Room.objects.filter(pk=room.pk).update(last_seen=now)


def check_in_pupil(pupil: Pupil) -> None:
    check_in_room(pupil.room)
    now = timezone.now()
    if pupil.last_seen < now - WRITE_EVERY:
        Pupil.objects.filter(pk=pupil.pk).update(last_seen=now)


def visitors_in(room: Room) -> set[str]:
    """The pupils whose page is open."""
    present = room.pupils.filter(last_seen__gte=timezone.now() - GONE_AFTER)
    return set(present.values_list("visitor", flat=True))
