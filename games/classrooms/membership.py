"""Who has a place in a room: joining, renaming, leaving, removing, and changing browser."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import QuerySet

from games.classrooms import activities, nicknames
from games.classrooms.activities import activity_of, live_round
from games.classrooms.models import LostPlace, Room, Student
from games.common.ids import new_id
from games.common.live.signals import signal
from games.common.names import fold, look_alike
from games.common.refusal import Refusal

MAX_STUDENTS = 300
MAX_CLAIMS = 3  # Open requests for one place.


def admit(room: Room, visitor: str, name: str, played_round: int | None) -> None:
    """`played_round` is the latest of this room in which the browser had a game."""
    with room.changing():
        if room.students.filter(visitor=visitor).exists():
            return
        nicknames.require_free(name, room.students.values_list("name", flat=True))
        if room.is_locked:
            raise Refusal("This room is locked. Ask your teacher to unlock it.")
        room.claims.filter(visitor=visitor).delete()
        room.lost_places.filter(visitor=visitor, game_id="").delete()
        live = live_round(room)
        is_second_try = live is not None and played_round == live
        student = _add(room, visitor, name, joined_in_round=live, is_second_try=is_second_try)
        room.check_in(visitor)
        if live and not is_second_try:
            activity_of(room).add_latecomer(student)


def find_or_add(room: Room, names: Iterable[str]) -> list[Student]:
    """One student for each name. A new one's place waits to be claimed. Needs `room.changing()`."""
    known, found = {fold(student.name): student for student in room.students.all()}, []
    for name in names:
        if fold(name) not in known:
            known[fold(name)] = _add(room, new_id(), name)
        found.append(known[fold(name)])
    return found


def add_listed(room: Room, name: str, ids: Mapping[str, str]) -> Student:
    """Needs `room.changing()`. The first of the IDs is the one that is shown."""
    namesake = nicknames.free_namesake(name, _names(room.students.all()))
    return _add(room, new_id(), name, namesake=namesake, **_as_listed(ids))


def update_listed(student: Student, name: str, ids: Mapping[str, str]) -> None:
    """Also adopts one who joined by nickname. Needs `room.changing()`."""
    fields = _as_listed({**ids, **{k: v for k, v in student.ids.items() if k not in ids}})
    for field, value in fields.items():
        setattr(student, field, value)
    student.save(update_fields=list(fields))
    if name != student.name:
        _set_name(student, name)


def _as_listed(ids: Mapping[str, str]) -> dict[str, Any]:
    return {"is_listed": True, "ids": dict(ids), "school_id": next(filter(None, ids.values()), "")}


def _names(students: QuerySet[Student]) -> list[str]:
    return [nicknames.told_apart(*each) for each in students.values_list("name", "namesake")]


def _set_name(student: Student, name: str) -> None:
    others = _names(student.room.students.exclude(pk=student.pk))
    student.namesake = nicknames.free_namesake(name, others)
    _update(student, student.visitor, name)


def welcome_back(room: Room, student_id: int) -> None:
    """Starts a game for a student who was away when the round began."""
    with room.changing():
        student = room.students.filter(pk=student_id).first()
        if student and live_round(room) and not student.sits_out:
            activity_of(room).add_latecomer(student)


def rename(room: Room, names: Mapping[int, str]) -> dict[int, Refusal]:
    """Renames all that it can, by id, and says why not the rest. Two may swap their names."""
    with room.changing():
        students = room.students.in_bulk()
        wanted = {pk: name for pk, name in names.items() if pk in students}
        refused: dict[int, Refusal] = {}
        # Whoever is refused keeps the old name, which another may have wanted.
        while clashes := _clashes(
            wanted, [p.name for p in students.values() if p.pk not in wanted]
        ):
            refused |= clashes
            wanted = {pk: name for pk, name in wanted.items() if pk not in clashes}
        for pk, name in wanted.items():
            _update(students[pk], students[pk].visitor, name)
    return refused


def leave(room: Room, visitor: str) -> None:
    """The place, with its games and code, then belongs to no browser, and waits to be claimed."""
    with room.changing():
        for student in room.students.filter(visitor=visitor):
            _note_lost_place(student, LostPlace.Reason.LEFT)
            move_place(student, new_id())
            room.students.filter(pk=student.pk).update(left_in_round=live_round(room))


def remove(room: Room, student_id: int) -> None:
    with room.changing():
        for student in room.students.filter(pk=student_id):
            _note_lost_place(student, LostPlace.Reason.REMOVED)
            for activity in activities.played(room):
                activity.remove_student(student)
            room.erased_in_round += bool(live_round(room))
            student.delete()


def claim_place(room: Room, visitor: str, name: str) -> None:
    with room.changing():
        student = next((each for each in room.students.all() if look_alike(each.name, name)), None)
        if student is None:
            raise Refusal(f"Nobody here is called “{name}”.")
        if not room.students.filter(visitor=visitor).exists():
            if student.claims.exclude(visitor=visitor).count() >= MAX_CLAIMS:
                raise Refusal(
                    f"{MAX_CLAIMS} browsers are asking for this place already. "
                    "Ask your teacher to answer them first."
                )
            room.claims.filter(visitor=visitor).exclude(student=student).delete()
            student.claims.get_or_create(visitor=visitor)


def grant_claim(room: Room, claim_id: int) -> None:
    with room.changing():
        if claim := room.claims.filter(pk=claim_id).first():
            student = claim.student
            _note_lost_place(student, LostPlace.Reason.MOVED)
            regained = ["", *_game_ids(student)]
            room.lost_places.filter(visitor=claim.visitor, game_id__in=regained).delete()
            move_place(student, claim.visitor)
            room.students.filter(pk=student.pk).update(left_in_round=None)
            student.claims.all().delete()


def move_place(student: Student, visitor: str) -> None:
    """Gives the place, with its games, to another visitor. Needs `room.changing()`."""
    _update(student, visitor, student.name)


def _add(room: Room, visitor: str, name: str, **fields: Any) -> Student:
    if room.students.count() >= MAX_STUDENTS:
        raise Refusal(f"This room is full: it holds {MAX_STUDENTS} students.")
    room.last_number += 1
    return room.students.create(visitor=visitor, name=name, number=room.last_number, **fields)


def _update(student: Student, visitor: str, name: str) -> None:
    old_visitor, student.visitor, student.name = student.visitor, visitor, name
    student.save(update_fields=["visitor", "name", "namesake"])
    for activity in activities.played(student.room):
        activity.update_student(old_visitor, student)


def _note_lost_place(student: Student, reason: LostPlace.Reason) -> None:
    room, visitor = student.room, student.visitor
    rows = [LostPlace(room=room, visitor=visitor, game_id=each) for each in _game_ids(student)]
    LostPlace.objects.bulk_create([*rows, LostPlace(room=room, visitor=visitor, reason=reason)])
    room.check_out(visitor)
    signal(student.topic)


def _game_ids(student: Student) -> list[str]:
    return [pk for activity in activities.played(student.room) for pk in activity.game_ids(student)]


def _clashes(wanted: Mapping[int, str], kept: Iterable[str]) -> dict[int, Refusal]:
    taken, clashes = list(kept), {}
    for pk, name in wanted.items():
        try:
            nicknames.require_free(name, taken)
            taken.append(name)
        except Refusal as refusal:
            clashes[pk] = refusal
    return clashes
