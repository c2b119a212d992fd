"""Gives one visitor's places in rooms to another."""

from collections.abc import Collection
from contextlib import suppress

from django.db.models import Q

from games.classrooms import membership
from games.classrooms.models import Claim, LostPlace, Pupil, Room
from games.common.ids import new_id
from games.common.refusal import Refusal


def clashes(old: str, new: str) -> dict[Room, list[Pupil]]:
    """The rooms in which both have a place, with those two places."""
    rooms = Room.objects.filter(pupils__visitor=old).filter(pupils__visitor=new).order_by("pk")
    return {room: list(room.pupils.filter(visitor__in=[old, new])) for room in rooms}


def merge(old: str, new: str, kept: Collection[Pupil]) -> None:
    """Of two places in a room, the one that is not `kept` stays whole, and waits to be claimed."""
    rooms = Room.objects.filter(Q(pupils__visitor=old) | Q(pupils__claims__visitor=old))
    for room in rooms.distinct().order_by("pk"):
        with suppress(Refusal), room.changing():  # Refused if the room has just gone.
            _merge_in(room, old, new, kept)
    LostPlace.objects.filter(visitor=old).update(visitor=new)
    # One device may have lost its place to the other.
    LostPlace.objects.filter(visitor=new, room__pupils__visitor=new).delete()


def _merge_in(room: Room, old: str, new: str, kept: Collection[Pupil]) -> None:
    places = sorted(room.pupils.filter(visitor__in=[old, new]), key=lambda each: each not in kept)
    for spare in places[1:]:
        membership.move_place(spare, new_id())
    if places and places[0].visitor == old:
        membership.move_place(places[0], new)
    claims = Claim.objects.filter(pupil__room=room, visitor__in=[old, new])
    if not places and (latest := claims.last()):
        claims.filter(pk=latest.pk).update(visitor=new)
        claims = claims.exclude(pk=latest.pk)
    claims.delete()
