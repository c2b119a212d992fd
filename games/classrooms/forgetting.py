"""Takes a visitor out of every room."""

from contextlib import suppress

from games.classrooms import membership
from games.classrooms.models import Claim, LostPlace, Pupil
from games.common.refusal import Refusal


def forget(visitor: str) -> None:
    for claim in Claim.objects.filter(visitor=visitor).select_related("pupil__room"):
        with suppress(Refusal), claim.pupil.room.changing():  # Refused if the room has just gone.
            claim.delete()
    for pupil in Pupil.objects.filter(visitor=visitor).select_related("room"):
        with suppress(Refusal):
            membership.remove(pupil.room, pupil.pk)
    LostPlace.objects.filter(visitor=visitor).delete()
