"""Erases a visitor's places in rooms, or gives them to another visitor."""

from collections.abc import Collection
from contextlib import suppress

from django.db.models import Q

from games.classrooms import membership
from games.classrooms.models import Claim, LostPlace, Room, Student
from games.common.ids import new_id
from games.common.refusal import Refusal


def forget(visitor: str) -> None:
    for claim in Claim.objects.filter(visitor=visitor).select_related("student__room"):
        with suppress(Refusal), claim.student.room.changing():  # Refused if the room has just gone.
            claim.delete()
    for student in Student.objects.filter(visitor=visitor).select_related("room"):
        with suppress(Refusal):
            membership.remove(student.room, student.pk)
    LostPlace.objects.filter(visitor=visitor).delete()


def merge(old: str, new: str, kept: Collection[Student]) -> None:
    """Of two places in a room, the one that is not `kept` stays whole, and waits to be claimed."""
    rooms = Room.objects.filter(Q(students__visitor=old) | Q(students__claims__visitor=old))
    for room in rooms.distinct().order_by("pk"):
        with suppress(Refusal), room.changing():  # Refused if the room has just gone.
            _merge_in(room, old, new, kept)
    LostPlace.objects.filter(visitor=old).update(visitor=new)
    # One device may have lost its place to the other.
    LostPlace.objects.filter(visitor=new, room__students__visitor=new).delete()


def _merge_in(room: Room, old: str, new: str, kept: Collection[Student]) -> None:
    places = sorted(room.students.filter(visitor__in=[old, new]), key=lambda each: each not in kept)
    for spare in places[1:]:
        membership.move_place(spare, new_id())
    if places and places[0].visitor == old:
        membership.move_place(places[0], new)
    claims = Claim.objects.filter(student__room=room, visitor__in=[old, new])
    if not places and (latest := claims.last()):
        claims.filter(pk=latest.pk).update(visitor=new)
        claims = claims.exclude(pk=latest.pk)
    claims.delete()
