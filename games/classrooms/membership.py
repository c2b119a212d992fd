"""Who has a place in a room: joining, renaming, removing, and which browser has it."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.classrooms import activities, nicknames
from games.classrooms.activities import activity_of, live_round
from games.classrooms.models import MAX_PLAYERS, LostPlace, Room, Student
from games.common.ids import new_id
from games.common.live.signals import signal
from games.common.phrases import phrase
from games.common.refusal import Refusal

MAX_STUDENTS = 300


def admit(room: Room, visitor: str, name: str, played_round: int | None) -> None:
    """`played_round` is the latest of this room in which the browser had a game."""
    with room.changing():
        if room.students.filter(sign_ins__visitor=visitor, sign_ins__session="").exists():
            return
        if room.is_locked:
            raise Refusal(_("This room is locked. Use your key, or ask your teacher to unlock it."))
        nicknames.require_free(name, _names(room.students.all()))
        vacate(room, visitor)
        room.lost_places.filter(visitor=visitor, game_id="").delete()
        live = live_round(room)
        is_second_try = live is not None and played_round == live
        _require_space(room.students.count())
        student = _new(room, visitor, name, joined_in_round=live, is_second_try=is_second_try)
        student.save()
        student.sign_ins.create(visitor=visitor)
        room.check_in(visitor)
        _start_late(student)


def add_listed(room: Room, people: Iterable[tuple[str, Mapping[str, str]]]) -> list[Student]:
    """Each is a name and IDs, of which the first is shown. Needs `room.changing()`."""
    names, students = _names(room.students.all()), []
    for name, ids in people:
        _require_space(len(names))
        namesake = nicknames.free_namesake(name, names)
        students.append(_new(room, new_id(), name, namesake=namesake, **_as_listed(ids)))
        names.append(str(students[-1]))
    return Student.objects.bulk_create(students)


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
        for student in room.students.filter(pk=student_id):
            _start_late(student)


def _start_late(student: Student) -> None:
    room = student.room
    if live_round(room) and not student.sits_out and not is_round_full(room):
        activity_of(room).add_latecomer(student)


def is_round_full(room: Room) -> bool:
    return activity_of(room).count_players() >= MAX_PLAYERS


def rename(room: Room, names: Mapping[int, str]) -> dict[int, Refusal]:
    """Renames all that it can, by id, and says why not the rest. Two may swap their names.

    Only students of the class list may share a name.
    """
    with room.changing():
        students = room.students.in_bulk()
        wanted = {pk: name for pk, name in names.items() if pk in students}
        for pk in [pk for pk in wanted if students[pk].is_listed]:
            _set_name(students[pk], wanted.pop(pk))
        refused: dict[int, Refusal] = {}
        # Whoever is refused keeps the old name, which another may have wanted.
        while clashes := _clashes(wanted, _names(room.students.exclude(pk__in=wanted))):
            refused |= clashes
            wanted = {pk: name for pk, name in wanted.items() if pk not in clashes}
        for pk, name in wanted.items():
            _update(students[pk], students[pk].visitor, name)
    return refused


def remove(room: Room, student_id: int) -> None:
    with room.changing():
        for student in room.students.filter(pk=student_id):
            erase(student)


def erase(student: Student) -> None:
    """With their results and code. This and the next three need `room.changing()`."""
    room = student.room
    for visitor in student.visitors:
        _note_lost_place(student, visitor, LostPlace.Reason.REMOVED)
    for activity in activities.played(room):
        activity.remove_student(student)
    room.erased_in_round += bool(live_round(room))
    student.delete()


def vacate(room: Room, visitor: str, keep: Student | None = None) -> None:
    """Signs the browser out of the room, except as `keep`. Nothing is erased."""
    for student in room.students.known_to(visitor):
        if student != keep:
            sign_out(student, visitor, LostPlace.Reason.LEFT)


def sign_out(student: Student, visitor: str, reason: LostPlace.Reason) -> None:
    _note_lost_place(student, visitor, reason)
    student.sign_ins.filter(visitor=visitor).delete()
    if student.visitor == visitor:
        _update(student, new_id(), student.name)


def hold(student: Student, visitor: str) -> None:
    """Gives the student's live games to this browser."""
    room = student.room
    room.lost_places.filter(visitor=visitor, game_id__in=["", *_game_ids(student)]).delete()
    room.students.filter(pk=student.pk).update(left_in_round=None)
    room.check_in(visitor)
    if student.visitor != visitor:
        if student.sign_ins.filter(visitor=student.visitor).exists():
            _note_lost_place(student, student.visitor, LostPlace.Reason.MOVED)
        _update(student, visitor, student.name)


def _require_space(student_count: int) -> None:
    if student_count >= MAX_STUDENTS:
        raise Refusal(phrase("This room is full: it holds %(limit)s students.", limit=MAX_STUDENTS))


def _new(room: Room, visitor: str, name: str, **fields: Any) -> Student:
    room.last_number += 1
    return Student(room=room, visitor=visitor, name=name, number=room.last_number, **fields)


def _update(student: Student, visitor: str, name: str) -> None:
    old_visitor, student.visitor, student.name = student.visitor, visitor, name
    student.save(update_fields=["visitor", "name", "namesake"])
    for activity in activities.played(student.room):
        activity.update_student(old_visitor, student)


def _note_lost_place(student: Student, visitor: str, reason: LostPlace.Reason) -> None:
    room, game_ids = student.room, _game_ids(student)
    if reason != LostPlace.Reason.MOVED:
        game_ids.append("")
    room.lost_places.filter(visitor=visitor, game_id__in=game_ids).delete()
    LostPlace.objects.bulk_create(
        LostPlace(room=room, visitor=visitor, game_id=each, reason=reason) for each in game_ids
    )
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
