"""Erases a visitor's places in rooms, or gives them to another visitor."""

from collections.abc import Collection
from contextlib import suppress

from django.db.models import QuerySet

from games.classrooms import membership
from games.classrooms.models import LostPlace, Room, SignIn, Student
from games.common.refusal import Refusal


def erasable(visitor: str) -> QuerySet[Student]:
    """Those who joined here by nickname. A key is typed anywhere, and a list is the school's."""
    return Student.objects.filter(sign_ins__visitor=visitor, sign_ins__session="", is_listed=False)


def forget(visitor: str) -> None:
    for room in _rooms_of(visitor):
        with suppress(Refusal), room.changing():  # Refused if the room has just gone.
            for student in erasable(visitor).filter(room=room):
                membership.erase(room.students.get(pk=student.pk))
            membership.vacate(room, visitor)
    LostPlace.objects.filter(visitor=visitor).delete()


def merge(old: str, new: str, kept: Collection[Student]) -> None:
    """Of two places in a room, the one that is not `kept` stays whole, and is signed out."""
    for room in _rooms_of(old):
        with suppress(Refusal), room.changing():
            _merge_in(room, old, new, kept)
    LostPlace.objects.filter(visitor=old).update(visitor=new)
    # One device may have lost its place to the other.
    LostPlace.objects.filter(visitor=new, room__students__visitor=new).delete()


def _rooms_of(visitor: str) -> QuerySet[Room]:
    return Room.objects.filter(pk__in=Student.objects.known_to(visitor).values("room")).order_by(
        "pk"
    )


def _merge_in(room: Room, old: str, new: str, kept: Collection[Student]) -> None:
    places = [*room.students.of(new), *room.students.of(old)]
    keep = min(places, key=lambda each: each not in kept, default=None)
    for visitor in (old, new):
        membership.vacate(room, visitor, keep)
    SignIn.objects.filter(student__room=room, visitor=old).update(visitor=new)
    if keep and keep.visitor == old:
        membership.hold(keep, new)
