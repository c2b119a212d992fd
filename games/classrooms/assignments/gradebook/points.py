"""What a gradebook's column is out of, and how the file writes numbers. It needs no Django."""

import re
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal

from games.classrooms.lists import headings
from games.classrooms.lists.columns import maximum_column, moodle_columns
from games.common.sheets.sheet import Row, Sheet

_IN_HEADING = re.compile(
    r"""\[[^\[\]:]+:[^\d\[\]]*(\d[\d.,]*)[^\[\]]*\]\ ?\|\d+$  # Blackboard, in any language
    | \[Total\ Pts:\D*(\d[\d.,]*)
    | MaxPoints:(\d[\d.,]*)                          # Brightspace
    | (?:\bout\ of|\bmax\.?:?|[(\ ]/|\(von|\(sobre)\ ?(\d[\d.,]*)\)?$
    | \((\d[\d.,]*)\ ?(?:points|pts|marks|punkte|pkt|puntos)\.?\)""",
    re.IGNORECASE | re.VERBOSE,
)
_DECIMAL = re.compile(r"\d+([.,])\d{1,2}")


def stated_points(sheet: Sheet, head: Row, column: int) -> str:
    """As the file writes them. Empty if it does not say."""
    rows = [row for row in sheet.rows if row.line > head.line]
    for row in rows:
        if headings.is_points_row(row):
            return row.cell(column)
    if worksheet_column(sheet) == column or headings.means_points(head.cell(column + 1)):
        stated = {row.cell(column + 1) for row in rows} - {""}
        return stated.pop() if len(stated) == 1 else ""
    found = _IN_HEADING.search(head.cell(column)[-200:])
    return "".join(found.groups("")) if found else ""


def worksheet_column(sheet: Sheet) -> int | None:
    """The grade's, if this is Moodle's grading worksheet."""
    columns = moodle_columns(sheet)
    maximum = columns and maximum_column(sheet.rows[columns.start :])
    return maximum - 1 if maximum else None


def read_points(text: str) -> Decimal | None:
    """None unless it is a number above 0 that has only one reading, as "1,000" has not."""
    if re.fullmatch(r"\d{1,6}([.,]\d{1,2}|[.,]\d{4,9})?", text):
        return Decimal(text.replace(",", ".")) or None
    return None


def scaled(grade: float, points: Decimal) -> str:
    """A grade out of 100, to two decimals at most."""
    exact = Decimal(f"{grade:.9f}") * points / 100
    return f"{exact.quantize(Decimal('0.01'), ROUND_HALF_UP).normalize():f}"


def decimal_mark(sheet: Sheet) -> str:
    """The file's commonest. Spreadsheets separate by semicolons where the comma is the mark."""
    numbers = (_DECIMAL.fullmatch(cell) for row in sheet.rows for cell in row.cells if cell)
    marks = Counter(number[1] for number in numbers if number)
    usual = "," if sheet.separator == ";" else "."
    return max(".,", key=lambda mark: (marks[mark], mark == usual))
