"""The teacher's corrections to a preview."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.classrooms.assignments.hand_ins.models import HandIn
from games.classrooms.lists.matching import Directory
from games.classrooms.models import Student


class Choices:
    """What may be typed for a student. One list serves every row, where menus would be huge."""

    def __init__(self, students: Sequence[Student]) -> None:
        self.labels = {
            each.pk: f"{each} · {each.school_id}" if each.school_id else str(each)
            for each in students
        }
        self._by_label = {self.labels[each.pk]: each for each in students}
        self._directory = Directory(students)

    def find(self, text: str) -> list[Student]:
        if student := self._by_label.get(text):
            return [student]
        return self._directory.by_name(text) or self._directory.by_id(text)


class HandInForm(forms.Form):
    student = forms.CharField(required=False, max_length=500)
    is_new = forms.BooleanField(required=False)

    def __init__(self, hand_in: HandIn, choices: Choices, data: QueryDict | None) -> None:
        initial = {
            "student": choices.labels.get(hand_in.student_id or 0, ""),
            "is_new": hand_in.is_new_student,
            "bot": hand_in.bot_index,
        }
        # A script need not send the rows that it agrees with.
        is_sent = data is not None and f"{hand_in.pk}-student" in data
        super().__init__(data if is_sent else None, prefix=str(hand_in.pk), initial=initial)
        self.hand_in, self._choices = hand_in, choices
        self.candidates = [choices.labels[pk] for pk in hand_in.candidates if pk in choices.labels]
        self.may_add = bool(hand_in.name and not hand_in.student_id)
        self.python = [(n, file.path) for n, file in enumerate(hand_in.files) if not file.reason]
        self.fields["bot"] = forms.TypedChoiceField(
            choices=self.python, required=False, coerce=int, empty_value=None
        )

    def clean_student(self) -> Student | None:
        if not (text := self.cleaned_data["student"]):
            return None
        found = self._choices.find(text)
        if not found:
            raise forms.ValidationError(_("Nobody in this room has that name or ID."))
        if len(found) > 1:
            raise forms.ValidationError(_("More than one student fits. Choose from the list."))
        return found[0]

    def clean(self) -> dict[str, Any]:
        """A student who is named takes the place of a new one."""
        chosen, hand_in = self.cleaned_data, self.hand_in
        if not self.errors:
            hand_in.student = chosen["student"]
            hand_in.is_new_student = self.may_add and chosen["is_new"] and not chosen["student"]
            if chosen["bot"] is not None:
                hand_in.bot_index = chosen["bot"]
        return chosen


def correct(rows: Sequence[HandInForm]) -> bool:
    """Changes each row's hand-in as the teacher has chosen, and tells whether all is well."""
    by_student = defaultdict(list)
    for row in rows:
        if not row.errors and row.hand_in.student_id:
            by_student[row.hand_in.student_id].append(row)
    repeats = [row for same in by_student.values() if len(same) > 1 for row in same]
    for row in repeats:
        if row.is_bound:
            row.add_error("student", _("This student has two hand-ins. Leave one out."))
    return not (repeats or any(row.errors for row in rows))
