"""Enters a delivery's hand-ins, each as a new version of its student's work."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from games.classrooms import membership
from games.classrooms.assignments import hosting
from games.classrooms.assignments.hand_ins.models import Delivery, HandIn
from games.classrooms.assignments.hand_ins.previewing import ID_HEADING
from games.classrooms.models import Room, Student
from games.common.forms import FULL_NAME_LENGTH, NameField
from games.common.refusal import Refusal
from games.common.text import printable


def enter(delivery: Delivery, hand_ins: Sequence[HandIn]) -> None:
    """All or none, and only once. Raises Refusal."""
    assignment = delivery.assignment
    room = assignment.room
    with room.changing():
        if not Delivery.objects.filter(pk=delivery.pk, is_entered=False).update(is_entered=True):
            return
        students = room.students.in_bulk()
        for hand_in in hand_ins:
            if not (program := hand_in.program):
                continue
            if hand_in.is_new_student:
                hand_in.student = _add_student(room, hand_in)
            else:  # Who may just have been removed.
                hand_in.student = students.get(hand_in.student_id)
            if hand_in.student:
                helpers = {file.module: file.text for file in program.helpers}
                work = hosting.work_of(assignment, hand_in.student)
                hand_in.version, is_new = hosting.hand_in(work, program.bot.text, helpers)
                hand_in.is_unchanged = not is_new
            changed = ["student", "is_new_student", "bot_index", "version", "is_unchanged"]
            HandIn.objects.filter(pk=hand_in.pk).update(**{f: getattr(hand_in, f) for f in changed})


def _add_student(room: Room, hand_in: HandIn) -> Student:
    try:
        name = NameField(max_length=FULL_NAME_LENGTH).clean(hand_in.name)
    except ValidationError as error:
        raise Refusal(f"{printable(hand_in.name)}: {error.messages[0]}") from None
    return membership.add_listed(room, name, {ID_HEADING: hand_in.lasting_id})
