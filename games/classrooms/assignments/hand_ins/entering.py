"""Enters a delivery's hand-ins, each as a new version of its student's work."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from games.classrooms import membership
from games.classrooms.assignments import hosting
from games.classrooms.assignments.hand_ins.models import Delivery, HandIn
from games.classrooms.assignments.hand_ins.previewing import ID_HEADING
from games.common.forms import FULL_NAME_LENGTH, NameField
from games.common.phrases import joined
from games.common.refusal import Refusal
from games.common.text import printable
from games.workshop.importing import Text


def enter(delivery: Delivery, hand_ins: Sequence[HandIn]) -> None:
    """All or none, and only once. Raises Refusal."""
    assignment = delivery.assignment
    room = assignment.room
    with room.changing():
        if not Delivery.objects.filter(pk=delivery.pk, is_entered=False).update(is_entered=True):
            return
        # A student may just have been removed, and their hand-in with them.
        students, stored = (
            room.students.in_bulk(),
            set(delivery.hand_ins.values_list("pk", flat=True)),
        )
        hand_ins, texts = [each for each in hand_ins if each.pk in stored], {}
        new = [each for each in hand_ins if each.is_new_student and each.bot_index is not None]
        added = dict(zip(new, membership.add_listed(room, map(_as_student, new)), strict=True))
        for hand_in in hand_ins:
            if program := hand_in.program:
                hand_in.student = student = added.get(hand_in) or students.get(hand_in.student_id)
                if student:
                    helpers = {file.module: file.text for file in program.helpers}
                    texts[student.pk] = Text(program.bot.text, helpers)
        entered = hosting.hand_in_all(assignment, texts)
        for hand_in in hand_ins:
            if hand_in.student_id and hand_in.bot_index is not None:
                hand_in.version, is_new = entered[hand_in.student_id]
                hand_in.is_unchanged = not is_new
        changed = ["student", "is_new_student", "bot_index", "version", "is_unchanged"]
        HandIn.objects.bulk_create(
            hand_ins, update_conflicts=True, unique_fields=["id"], update_fields=changed
        )


def _as_student(hand_in: HandIn) -> tuple[str, dict[str, str]]:
    try:
        name = NameField(max_length=FULL_NAME_LENGTH).clean(hand_in.name)
    except ValidationError as error:
        raise Refusal(joined(": ", [printable(hand_in.name), error.messages[0]])) from None
    return name, {ID_HEADING: hand_in.lasting_id}
