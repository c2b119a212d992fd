"""Reads a school's sheet for a room, and asks which student a row is where that is in doubt."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.classrooms import membership
from games.classrooms.lists.columns import likely_columns, with_whole_names
from games.classrooms.lists.entries import Entry, Reading, read_entries
from games.classrooms.lists.pairing import Pair, pair
from games.classrooms.models import Room, Student
from games.common.refusal import Refusal
from games.common.sheets.forms import SheetForm
from games.common.sheets.sheet import BadSheet, Columns, Sheet

NOBODY = "nobody"


class SchoolSheetForm(SheetForm):
    file_name: str  # Of the field, in a request.
    reading: Reading | None = None

    def __init__(self, room: Room, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.room = room
        self.doubts: list[tuple[Pair[Student], str]] = []  # Each with its answer so far.

    def add_prefix(self, field_name: str) -> str:
        return self.file_name if field_name == "file" else field_name

    def likeliest(self, readings: Mapping[str, str]) -> Mapping[str, str]:
        """Those that spell the most names as the room does."""
        words = {word.strip(",") for each in self.students for word in each.name.split()}
        accented = [word for word in words if not word.isascii()] if len(readings) > 1 else []
        counts = {key: sum(word in text for word in accented) for key, text in readings.items()}
        return {key: text for key, text in readings.items() if counts[key] == max(counts.values())}

    def likely_columns(self, sheet: Sheet) -> tuple[Columns, bool]:
        return likely_columns(sheet)

    @cached_property
    def students(self) -> list[Student]:
        return list(self.room.students.all())

    @property
    def is_in_doubt(self) -> bool:
        return not all(answer for _pair, answer in self.doubts)

    def read_students(self, sheet: Sheet) -> tuple[Columns, Reading]:
        roles = {
            "name": _("Name"),
            "first": _("First name"),
            "last": _("Last name"),
            "id": _("ID"),
        }
        likely, is_sure = self.likely_columns(sheet)
        question = _("Which columns hold the names and the IDs, and where do the students start?")
        doubt = "" if is_sure and "choose_columns" not in self.data else question
        columns = self.read_columns(sheet, roles, likely, doubt)
        if not columns.roles:
            raise forms.ValidationError(_("Choose a column of names or of IDs."))
        try:
            reading = read_entries(sheet, columns)
        except BadSheet as error:
            raise forms.ValidationError(str(error)) from None
        if not reading.entries:
            raise forms.ValidationError(_("There are no students in this list."))
        self.reading = reading
        return columns, reading

    def settle(self, pairs: list[Pair[Student]]) -> None:
        """Takes the teacher's answers. Two rows cannot be one student."""
        doubtful = [each for each in pairs if each.maybe]
        answers = [self.answer_to(f"line_{each.entry.line}") for each in doubtful]
        counts = Counter(answers)
        for each, answer in zip(doubtful, answers, strict=True):
            chosen = {str(student.pk): student for student in each.maybe}.get(answer)
            each.student = chosen if counts[answer] == 1 else None
            self.doubts.append((each, answer if each.student or answer == NOBODY else ""))


class ClassListForm(SchoolSheetForm):
    file_name = "list"
    names = forms.CharField(
        label=gettext_lazy("Paste names, one a line, or cells from a spreadsheet"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6}),
    )

    def clean(self) -> dict[str, Any]:
        sheet = with_whole_names(self.read_sheet(self.cleaned_data.get("names", "")))
        if not sheet.rows:
            raise forms.ValidationError(_("Paste some names, or choose a file that has some."))
        _columns, reading = self.read_students(sheet)
        self.pairs = pair(reading.entries, self.students)
        self._keep_namesakes_in_order()
        self.settle(self.pairs)
        new = sum(not each.student and not each.maybe for each in self.pairs)
        if len(self.students) + new > membership.MAX_STUDENTS:
            raise forms.ValidationError(
                _("That would make %(count)d students, and a room holds %(limit)d.")
                % {"count": len(self.students) + new, "limit": membership.MAX_STUDENTS}
            )
        self.has_next_step = True
        return self.cleaned_data

    @property
    def is_in_doubt(self) -> bool:
        """IDs that had to be dropped must be seen once."""
        has_lost_ids = bool(self.reading and self.reading.shared_ids)
        return super().is_in_doubt or (has_lost_ids and not self.answer_to("previewed"))

    @property
    def rows(self) -> list[tuple[Pair[Student], str]]:
        """Each with what will happen to it: "new", "changed", "same" or "doubt"."""
        open_lines = {each.entry.line for each, answer in self.doubts if not answer}
        return [
            (each, "doubt" if each.entry.line in open_lines else _change(each))
            for each in self.pairs
        ]

    @property
    def unlisted(self) -> list[Student]:
        listed = {each.student for each in self.pairs}
        listed.update(one for each, answer in self.doubts if not answer for one in each.maybe)
        return [student for student in self.students if student not in listed]

    def carry_out(self) -> None:
        """Raises Refusal."""
        with self.room.changing():
            if list(self.room.students.all()) != self.students:
                raise Refusal(_("The room’s students have just changed. Check the list again."))
            for each in self.pairs:
                entry, student = each.entry, each.student
                if student and _change(each) == "changed":
                    membership.update_listed(student, entry.name or student.name, entry.ids)
            new = [each.entry for each in self.pairs if not each.student]
            membership.add_listed(self.room, [(str(entry), entry.ids) for entry in new])

    def _keep_namesakes_in_order(self) -> None:
        """With no IDs and the very same name, it changes nothing which row is whose."""
        taken: set[Student] = set()
        for each in self.pairs:
            if each.maybe and all(_is_bare_namesake(each.entry, one) for one in each.maybe):
                each.student = next((one for one in each.maybe if one not in taken), None)
                taken.update(filter(None, [each.student]))
                each.maybe = []


def _is_bare_namesake(entry: Entry, student: Student) -> bool:
    return not entry.ids and student.is_listed and student.name == entry.name


def _change(pair: Pair[Student]) -> str:
    entry, student = pair.entry, pair.student
    if not student:
        return "new"
    is_same = entry.name in ("", student.name) and entry.ids.items() <= student.ids.items()
    return "same" if is_same and student.is_listed else "changed"
