"""Who has a place in a room: joining, renaming, removing, and moving to another browser."""

from collections.abc import Iterable

from games.classrooms.models import Pupil, Room
from games.common.ids import new_id
from games.common.names import fold
from games.common.refusal import Refusal

MOST_PUPILS = 100
MOST_CLAIMS = 3  # Open requests for one place.


class NameTaken(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(f"Someone here is already called “{name}”. Try adding an initial.")


def admit(room: Room, visitor: str, name: str) -> None:
    with room.changing():
        if room.pupils.filter(visitor=visitor).exists():
            return
        _require_free(name, room.pupils.all())
        if room.is_locked:
            raise Refusal("This room is locked. Ask your teacher to unlock it.")
        _require_space(room)
        room.claims.filter(visitor=visitor).delete()
        room.lost_places.filter(visitor=visitor).delete()
        pupil = room.pupils.create(visitor=visitor, name=name)
        room.check_in(visitor)
        if room.is_playing:
            room.activity.add_latecomer(pupil)


def find_or_add(room: Room, names: Iterable[str]) -> list[Pupil]:
    """One pupil for each name. A new one's place waits to be claimed. Needs `room.changing()`."""
    pupils, found = list(room.pupils.all()), []
    for name in names:
        if not (pupil := _namesake(name, pupils)):
            _require_space(room)
            pupil = room.pupils.create(visitor=new_id(), name=name)
            pupils.append(pupil)
        found.append(pupil)
    return found


def welcome_back(room: Room, pupil_id: int) -> None:
    with room.changing():
        room.pupils.filter(pk=pupil_id).update(is_away=False)
        if room.is_playing:
            room.activity.add_latecomer(_pupil(room, pupil_id))


def rename(room: Room, pupil_id: int, name: str) -> None:
    with room.changing():
        pupil = _pupil(room, pupil_id)
        _require_free(name, room.pupils.exclude(pk=pupil_id))
        _update(pupil, pupil.visitor, name)


def remove(room: Room, pupil_id: int) -> None:
    with room.changing():
        for pupil in room.pupils.filter(pk=pupil_id):
            _note_lost_place(pupil)
            for activity in room.activities_played():
                activity.remove_pupil(pupil)
            pupil.delete()


def claim_place(room: Room, visitor: str, name: str) -> None:
    with room.changing():
        pupil = _namesake(name, room.pupils.all())
        if pupil is None:
            raise Refusal(f"Nobody here is called “{name}”.")
        if not room.pupils.filter(visitor=visitor).exists():
            if pupil.claims.exclude(visitor=visitor).count() >= MOST_CLAIMS:
                raise Refusal(
                    f"{MOST_CLAIMS} browsers are asking for this place already. "
                    "Ask your teacher to answer them first."
                )
            room.claims.filter(visitor=visitor).exclude(pupil=pupil).delete()
            pupil.claims.get_or_create(visitor=visitor)


def grant_claim(room: Room, claim_id: int) -> None:
    with room.changing():
        if claim := room.claims.filter(pk=claim_id).first():
            _note_lost_place(claim.pupil)
            _update(claim.pupil, claim.visitor, claim.pupil.name)
            claim.pupil.claims.all().delete()


def _pupil(room: Room, pupil_id: int) -> Pupil:
    if pupil := room.pupils.filter(pk=pupil_id).first():
        return pupil
    raise Refusal("That pupil is no longer in the room.")


def _update(pupil: Pupil, visitor: str, name: str) -> None:
    old_visitor, pupil.visitor, pupil.name = pupil.visitor, visitor, name
    pupil.save(update_fields=["visitor", "name"])
    for activity in pupil.room.activities_played():
        activity.update_pupil(old_visitor, pupil)


def _note_lost_place(pupil: Pupil) -> None:
    game = pupil.room.activity.game_of(pupil)
    for game_id in filter(None, [game.pk if game else "", pupil.practice_id]):
        pupil.room.lost_places.create(visitor=pupil.visitor, game_id=game_id)


def _require_space(room: Room) -> None:
    if room.pupils.count() >= MOST_PUPILS:
        raise Refusal(f"This room is full: it holds {MOST_PUPILS} pupils.")


def _require_free(name: str, others: Iterable[Pupil]) -> None:
    if namesake := _namesake(name, others):
        raise NameTaken(namesake.name)


def _namesake(name: str, pupils: Iterable[Pupil]) -> Pupil | None:
    """A stored room may hold two names that look alike, so the very same name comes first."""
    folded = fold(name)
    alike = [pupil for pupil in pupils if fold(pupil.name) == folded]
    return min(alike, key=lambda pupil: pupil.name != name, default=None)
