"""What workers do for contests."""

from collections.abc import Iterator

from games.classrooms.models import Room
from games.classrooms.rounds import catch_up
from games.common.jobs import Job, Kind, Queue
from games.trains_site.contests.activity import Contest


def _rounds_to_end() -> Iterator[Job]:
    """Students hear their scores, and their code is erased, even if nobody opens the room."""
    for room in Room.objects.filter(activity_slug=Contest.slug, is_playing=True):
        if Contest(room).is_round_over():
            yield Job(f"room-{room.pk}-{room.round_number}", (room.pk,), lambda: None)


def _end_round(room_id: int) -> None:
    for room in Room.objects.filter(pk=room_id):
        catch_up(room)


KINDS = [Kind("end of a contest's round", Queue("rooms"), _end_round, _rounds_to_end)]
