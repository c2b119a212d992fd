"""A teacher's gradebook, the column to fill in, and what each row gets."""

import re
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from django import forms
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.classrooms.assignments import grading
from games.classrooms.assignments.gradebook import delimited, points, workbooks
from games.classrooms.assignments.grading import Mark
from games.classrooms.assignments.models import Assignment
from games.classrooms.lists import headings
from games.classrooms.lists.columns import heading_row
from games.classrooms.lists.entries import Entry
from games.classrooms.lists.forms import SchoolSheetForm
from games.classrooms.lists.pairing import pair
from games.common.phrases import translated
from games.common.sheets.sheet import Columns, Row, Sheet
from games.common.sheets.workbooks import is_workbook
from games.common.text import printable

# What Canvas, Blackboard and Moodle put after an assignment's name.
_SUFFIX = re.compile(r" (\(\w+\)|\[[^\[\]]*\]( ?\|\d+)?)$")


class Line(NamedTuple):
    entry: Entry
    mark: Mark | None  # None if the row is nobody in the room.
    old: str
    new: str  # Empty if the cell stays as it is.


class GradebookForm(SchoolSheetForm):
    file_name = "gradebook"
    column = forms.CharField(
        label=gettext_lazy("Column to fill in"), required=False, widget=forms.Select
    )
    points = forms.CharField(
        label=gettext_lazy("Points for a full grade"),
        help_text=gettext_lazy("Leave it empty to use the file’s own, or else 100."),
        required=False,
        widget=forms.TextInput({"inputmode": "decimal"}),
    )

    text = ""  # Of a file that is no workbook.
    lines: list[Line] | None = None

    def __init__(self, assignment: Assignment, *arguments: Any) -> None:
        super().__init__(assignment.room, *arguments)
        self.assignment = assignment
        self.fields["file"].label = _("Your gradebook")

    def split(self, text: str) -> Sheet:
        self.text = text
        return super().split(text)

    def likeliest(self, readings: Mapping[str, str]) -> Mapping[str, str]:
        """The bytes go back as they came, so any alphabet will do that reads the room's names."""
        likely = super().likeliest(readings)
        return dict([*likely.items()][:1]) if len(likely) < len(readings) else likely

    def likely_columns(self, sheet: Sheet) -> tuple[Columns, bool]:
        """IDs are enough here, so there is no need to ask where the names are."""
        columns, is_sure = super().likely_columns(sheet)
        return columns, is_sure or set(columns.roles.values()) == {"id"}

    def clean(self) -> dict[str, Any]:
        self.sheet = self.read_sheet()
        if not self.sheet.rows:
            raise forms.ValidationError(_("Choose a gradebook that has students in it."))
        columns, reading = self.read_students(self.sheet)
        head = heading_row(self.sheet, columns)
        if head is None:
            raise forms.ValidationError(_("The file needs a row of headings above the students."))
        self.marks = {mark.student: mark for mark in grading.marks(self.assignment)}
        self.pairs = pair(reading.entries, self.students)
        for each in self.pairs:
            if not any(self.marks[one].version for one in each.maybe if one in self.marks):
                each.maybe = []  # Whoever it is, there is no grade to give.
        self.settle(self.pairs)
        self._choose_column(head, columns)
        self._choose_points(head)
        self.lines = self._lines()
        if not (self.is_in_doubt or any(line.mark for line in self.lines)):
            raise forms.ValidationError(_("No row of this file is a student of this room."))
        return self.cleaned_data

    @property
    def is_judging(self) -> bool:
        return any(mark.is_judging for mark in self.marks.values())

    @property
    def unmatched(self) -> list[Mark]:
        """Of the students who have no row."""
        matched = {each.student for each in self.pairs}
        return [mark for student, mark in self.marks.items() if student not in matched]

    @property
    def filled_count(self) -> int:
        return sum(bool(line.new) for line in self.lines or ())

    @property
    def replaced_count(self) -> int:
        both = [(line.old, line.new) for line in self.lines or () if line.old and line.new]
        return sum(points.read_points(old) != points.read_points(new) for old, new in both)

    def filled(self) -> bytes:
        """Raises BadSheet."""
        assert self.upload
        values = {line.entry.line: line.new for line in self.lines or () if line.new}
        if is_workbook(self.upload.data):
            numbers = {line: value.replace(",", ".") for line, value in values.items()}
            return workbooks.fill(self.upload.data, self.sheet.name, self.column_number, numbers)
        return delimited.fill(self.upload.data, self.text, self.column_number, values)

    def _choose_column(self, head: Row, columns: Columns) -> None:
        offered = self._offered(head, columns)
        if not offered:
            raise forms.ValidationError(
                _("The file has no column for grades. Add one, with a heading.")
            )
        self.has_next_step = True
        self.fields["column"].widget.choices = [("", _("Choose…")), *((h, h) for h in offered)]
        asked = " ".join(self.cleaned_data.get("column", "").split())
        found = _named(asked, offered) if asked else self._likely(offered)
        if len(found) != 1 and asked:
            raise forms.ValidationError(
                _("“%(heading)s” is not the heading of one column for grades. Choose one below.")
                % {"heading": printable(asked)}
            )
        if len(found) != 1:
            raise forms.ValidationError(_("Choose a column."), code="question")
        self.heading, self.column_number = found[0], offered[found[0]]
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["column"] = self.heading

    def _offered(self, head: Row, columns: Columns) -> dict[str, int]:
        """By heading, with the column's letter if two are the same."""
        counts = Counter(head.cells)
        fixed = next(filter(headings.is_points_row, self.sheet.rows), Row(0, ()))
        return {
            heading if counts[heading] == 1 else f"{heading} ({workbooks.letters(n)})": n
            for n, heading in enumerate(head.cells)
            if heading and n not in columns.roles and fixed.cell(n) != headings.READ_ONLY
        }

    def _likely(self, offered: Mapping[str, int]) -> list[str]:
        grade = points.worksheet_column(self.sheet)
        known = [heading for heading, column in offered.items() if column == grade]
        title = str(self.assignment)  # If it is the exercise's, the teacher reads it translated.
        return known or _named(translated(title), offered) or _named(title, offered)

    def _choose_points(self, head: Row) -> None:
        typed = self.cleaned_data.get("points", "")
        stated = points.stated_points(self.sheet, head, self.column_number)
        self.is_assumed = not (typed or stated)
        found = Decimal(100) if self.is_assumed else points.read_points(typed or stated)
        if found is None:
            raise forms.ValidationError(
                _("“%(text)s” cannot be used as the points. Enter a number above 0, such as 12.5.")
                % {"text": printable(typed or stated)}
            )
        self.full_points = Decimal(f"{found.normalize():f}")

    def _lines(self) -> list[Line]:
        rows = {row.line: row for row in self.sheet.rows}
        # A workbook has numbers, which the preview shows as the reader writes them.
        readers = "," if get_format("DECIMAL_SEPARATOR") == "," else "."
        decimal_mark = points.decimal_mark(self.sheet) if self.text else readers
        lines = []
        for each in self.pairs:
            mark = self.marks.get(each.student) if each.student else None
            grade = mark.grade if mark else None
            new = "" if grade is None else points.scaled(grade, self.full_points)
            old = rows[each.entry.line].cell(self.column_number)
            if not self.text and points.read_points(old):
                old = old.replace(".", decimal_mark)
            lines.append(Line(each.entry, mark, old, new.replace(".", decimal_mark)))
        return lines


def _named(name: str, offered: Mapping[str, int]) -> list[str]:
    """The heading itself, or else those that differ only by case or by a system's suffix."""
    if name in offered:
        return [name]
    short = {each: {each.casefold(), _SUFFIX.sub("", each[-300:]).casefold()} for each in offered}
    return [heading for heading, spellings in short.items() if name.casefold() in spellings]
