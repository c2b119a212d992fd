"""A pupil who has finished plays on alone, for no points, until the next round starts."""

from django.db.models import QuerySet

from games.classrooms.models import Pupil, Room


def start(room: Room, pupil_id: int) -> None:
    """Does nothing while the pupil's game of the round goes on."""
    with room.held():
        pupils = room.pupils.filter(pk=pupil_id)
        pupil = pupils.first()
        if pupil and (not room.is_playing or room.activity.alert(pupil).has_finished):
            end_games(room, pupils)
            pupils.update(practice_id=room.activity.start_practice(pupil))


def stop(room: Room, pupil_id: int) -> None:
    with room.held():
        end_games(room, room.pupils.filter(pk=pupil_id))


def end_games(room: Room, pupils: QuerySet[Pupil]) -> None:
    """Call it while the room is held."""
    for pupil in pupils.exclude(practice_id=""):
        room.activity.end_practice(pupil)
    pupils.update(practice_id="")
