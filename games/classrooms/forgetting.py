"""Takes a visitor out of every room."""

from contextlib import suppress

from games.classrooms import membership
from games.classrooms.models import Claim, LostPlace, Student
from games.common.refusal import Refusal


def forget(visitor: str) -> None:
    for claim in Claim.objects.filter(visitor=visitor).select_related("student__room"):
        with suppress(Refusal), claim.student.room.changing():  # Refused if the room has just gone.
            claim.delete()
    for student in Student.objects.filter(visitor=visitor).select_related("room"):
        with suppress(Refusal):
            membership.remove(student.room, student.pk)
    LostPlace.objects.filter(visitor=visitor).delete()
