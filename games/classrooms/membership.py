"""Who has a place in a room: joining, renaming, leaving, removing, and changing browser."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.classrooms import nicknames
from games.classrooms.models import LostPlace, Pupil, Room
from games.common.ids import new_id
from games.common.live.signals import signal
from games.common.names import fold, look_alike
from games.common.refusal import Refusal

MOST_PUPILS = 100
MOST_CLAIMS = 3  # Open requests for one place.


def admit(room: Room, visitor: str, name: str, played_round: int | None) -> None:
    """`played_round` is the latest of this room in which the browser had a game."""
    with room.changing():
        if room.pupils.filter(visitor=visitor).exists():
            return
        nicknames.require_free(name, room.pupils.values_list("name", flat=True))
        if room.is_locked:
            raise Refusal("This room is locked. Ask your teacher to unlock it.")
        room.claims.filter(visitor=visitor).delete()
        room.lost_places.filter(visitor=visitor, game_id="").delete()
        live = room.live_round
        is_second_try = live is not None and played_round == live
        pupil = _add(room, visitor, name, joined_in_round=live, is_second_try=is_second_try)
        room.check_in(visitor)
        if live and not is_second_try:
            room.activity.add_latecomer(pupil)


def find_or_add(room: Room, names: Iterable[str]) -> list[Pupil]:
    """One pupil for each name. A new one's place waits to be claimed. Needs `room.changing()`."""
    pupils, found = list(room.pupils.all()), []
    for name in names:
        if not (pupil := _closest(name, (p for p in pupils if fold(p.name) == fold(name)))):
            pupil = _add(room, new_id(), name)
            pupils.append(pupil)
        found.append(pupil)
    return found


def welcome_back(room: Room, pupil_id: int) -> None:
    """Starts a game for a student who was away when the round began."""
    with room.changing():
        pupil = room.pupils.filter(pk=pupil_id).first()
        if pupil and room.live_round and not pupil.sits_out:
            room.activity.add_latecomer(pupil)


def rename(room: Room, names: Mapping[int, str]) -> dict[int, Refusal]:
    """Renames all that it can, by id, and says why not the rest. Two may swap their names."""
    with room.changing():
        pupils = room.pupils.in_bulk()
        wanted = {pk: name for pk, name in names.items() if pk in pupils}
        refused: dict[int, Refusal] = {}
        # Whoever is refused keeps the old name, which another may have wanted.
        while clashes := _clashes(wanted, [p.name for p in pupils.values() if p.pk not in wanted]):
            refused |= clashes
            wanted = {pk: name for pk, name in wanted.items() if pk not in clashes}
        for pk, name in wanted.items():
            _update(pupils[pk], pupils[pk].visitor, name)
    return refused


def leave(room: Room, visitor: str) -> None:
    """The place, with its games and code, then belongs to no browser, and waits to be claimed."""
    with room.changing():
        for pupil in room.pupils.filter(visitor=visitor):
            _note_lost_place(pupil, LostPlace.Reason.LEFT)
            move_place(pupil, new_id())
            room.pupils.filter(pk=pupil.pk).update(left_in_round=room.live_round)


def remove(room: Room, pupil_id: int) -> None:
    with room.changing():
        for pupil in room.pupils.filter(pk=pupil_id):
            _note_lost_place(pupil, LostPlace.Reason.REMOVED)
            for activity in room.activities_played():
                activity.remove_pupil(pupil)
            room.erased_in_round += bool(room.live_round)
            pupil.delete()


def claim_place(room: Room, visitor: str, name: str) -> None:
    with room.changing():
        pupil = _closest(name, (p for p in room.pupils.all() if look_alike(p.name, name)))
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
            pupil = claim.pupil
            _note_lost_place(pupil, LostPlace.Reason.MOVED)
            regained = ["", *_game_ids(pupil)]
            room.lost_places.filter(visitor=claim.visitor, game_id__in=regained).delete()
            move_place(pupil, claim.visitor)
            room.pupils.filter(pk=pupil.pk).update(left_in_round=None)
            pupil.claims.all().delete()


def move_place(pupil: Pupil, visitor: str) -> None:
    """Gives the place, with its games, to another visitor. Needs `room.changing()`."""
    _update(pupil, visitor, pupil.name)


def _add(room: Room, visitor: str, name: str, **fields: Any) -> Pupil:
    if room.pupils.count() >= MOST_PUPILS:
        raise Refusal(f"This room is full: it holds {MOST_PUPILS} pupils.")
    room.last_number += 1
    return room.pupils.create(visitor=visitor, name=name, number=room.last_number, **fields)


def _update(pupil: Pupil, visitor: str, name: str) -> None:
    old_visitor, pupil.visitor, pupil.name = pupil.visitor, visitor, name
    pupil.save(update_fields=["visitor", "name"])
    for activity in pupil.room.activities_played():
        activity.update_pupil(old_visitor, pupil)


def _note_lost_place(pupil: Pupil, reason: LostPlace.Reason) -> None:
    room, visitor = pupil.room, pupil.visitor
    rows = [LostPlace(room=room, visitor=visitor, game_id=each) for each in _game_ids(pupil)]
    LostPlace.objects.bulk_create([*rows, LostPlace(room=room, visitor=visitor, reason=reason)])
    room.check_out(visitor)
    signal(pupil.topic)


def _game_ids(pupil: Pupil) -> list[str]:
    return [pk for activity in pupil.room.activities_played() for pk in activity.game_ids(pupil)]


def _clashes(wanted: Mapping[int, str], kept: Iterable[str]) -> dict[int, Refusal]:
    taken, clashes = list(kept), {}
    for pk, name in wanted.items():
        try:
            nicknames.require_free(name, taken)
            taken.append(name)
        except Refusal as refusal:
            clashes[pk] = refusal
    return clashes


def _closest(name: str, alike: Iterable[Pupil]) -> Pupil | None:
    """A stored room may hold two names that look alike, so the very same name comes first."""
    return min(alike, key=lambda pupil: pupil.name != name, default=None)
