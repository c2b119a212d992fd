"""A form that takes a sheet, pasted or uploaded, and asks where it is in doubt."""

import base64
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.translation import gettext_lazy

from games.common.forms import RefusableForm, number_up_to
from games.common.phrases import phrase
from games.common.sheets import alphabets, delimited, workbooks
from games.common.sheets.questions import (
    Choice,
    ColumnQuestion,
    key_of,
    which_alphabet,
    which_sheet,
)
from games.common.sheets.sheet import MAX_BYTES, BadSheet, Columns, Sheet
from games.common.text import printable
from games.common.uploads import Upload, UploadField

Reading = TypeVar("Reading")


class SheetForm(RefusableForm):
    """A subclass calls `read_sheet` and then `read_columns` as it cleans.

    They raise ValidationError, to refuse or to ask. The page includes common/sheet_question.html,
    which carries the file and the answers so far, so that the server stores nothing.
    """

    file = UploadField(
        label=gettext_lazy("Or a spreadsheet"),
        required=False,
        max_bytes=MAX_BYTES,
        accept=".xlsx,.xls,.ods,.csv,.tsv,.txt,text/*",
    )

    upload: Upload | None = None
    answers: tuple[tuple[str, str], ...] = ()  # To the choices so far.
    choice: Choice | None = None
    column_question: ColumnQuestion | None = None
    has_next_step = False  # Such as a preview, after which the file is needed again.

    def split(self, text: str) -> Sheet:
        """Override to take other separators. Raises BadSheet."""
        return delimited.split(text)

    def could_be_meant(self, sheet: Sheet) -> bool:
        """Override to pass over the sheets of a workbook that plainly hold something else."""
        return True

    def likeliest(self, readings: Mapping[str, str]) -> Mapping[str, str]:
        """Override to narrow down the alphabets, if it is known what the text should hold."""
        return readings

    def read_sheet(self, pasted: str = "") -> Sheet:
        """Reads the uploaded file if there is one, or else the pasted text."""
        if "file" in self.errors:
            raise forms.ValidationError([])
        self.upload = self.cleaned_data["file"] or self._kept_upload()
        try:
            return self._read_file(self.upload.data) if self.upload else self.split(pasted)
        except BadSheet as error:
            self.upload = None
            raise forms.ValidationError([*error.args]) from None

    def read_columns(
        self, sheet: Sheet, roles: Mapping[str, str], likely: Columns, doubt: str
    ) -> Columns:
        """The user's answer, or else `likely` if there is no doubt. `roles` has their labels."""
        question = ColumnQuestion(doubt, sheet, roles, likely)
        if self.answer_to("columns_of") == question.key:
            answered = {n: self.answer_to(f"column_{n}") for n in range(sheet.width)}
            start = number_up_to(self.answer_to("start"), len(sheet.rows)) or 0
            chosen = Columns({n: role for n, role in answered.items() if role in roles}, start)
            self.column_question = replace(question, text="", chosen=chosen)
            return chosen
        if doubt:
            self.column_question = question
            raise forms.ValidationError(doubt, code="question")
        return likely

    def read_choice(self, sheet: Sheet, choice: Choice) -> str:
        """The value of the option that the user chose for this sheet. Asks if there is none."""
        key = key_of(sheet)
        options = [option._replace(value=key + option.value) for option in choice.options]
        return self._ask(choice._replace(options=options)).removeprefix(key)

    def answer_to(self, field: str) -> str:
        """Answers that come with a new file were about the one before it."""
        return "" if self.cleaned_data.get("file") else str(self.data.get(field, ""))

    @property
    def refusals(self) -> list[str]:
        """A question has its own place on the page."""
        errors = self.errors.as_data()
        found = [*errors.get("file", []), *errors.get(NON_FIELD_ERRORS, [])]
        return [text for error in found if error.code != "question" for text in error.messages]

    @property
    def is_under_way(self) -> bool:
        """The sheet has been sent, and a question or a preview follows."""
        return bool(self.choice or self.column_question or self.has_next_step)

    @property
    def kept_file(self) -> str:
        if not (self.upload and self.is_under_way):
            return ""
        return base64.urlsafe_b64encode(self.upload.data).decode()

    def _kept_upload(self) -> Upload | None:
        try:
            data = base64.urlsafe_b64decode(self.data.get("kept_file", ""))
        except ValueError:
            data = None
        if data is None or len(data) > MAX_BYTES:
            raise forms.ValidationError(phrase("The file did not arrive whole. Choose it again."))
        return Upload(printable(self.data.get("kept_name", ""), 100), data) if data else None

    def _read_file(self, data: bytes) -> Sheet:
        if not workbooks.is_workbook(data):
            readings = self.likeliest(alphabets.readings(data))
            return self.split(self._choose(readings, which_alphabet))
        sheets = workbooks.read_workbook(data) or [Sheet([])]
        sheets = [*filter(self.could_be_meant, sheets)] or sheets
        return self._choose({str(n): sheet for n, sheet in enumerate(sheets)}, which_sheet)

    def _choose(
        self, readings: Mapping[str, Reading], ask: Callable[[Mapping[str, Reading]], Choice]
    ) -> Reading:
        if len(readings) == 1:
            return next(iter(readings.values()))
        return readings[self._ask(ask(readings))]

    def _ask(self, choice: Choice) -> str:
        answer = self.answer_to(choice.field)
        if answer not in (option.value for option in choice.options):
            self.choice = choice
            raise forms.ValidationError(choice.text, code="question")
        self.answers += ((choice.field, answer),)
        return answer
