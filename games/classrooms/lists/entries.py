"""The students in a school's sheet, and the rows that are left out."""

import re
from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.classrooms.lists import headings
from games.classrooms.lists.columns import NAME_ROLES, heading_row
from games.common.forms import FULL_NAME_LENGTH
from games.common.sheets.sheet import BadSheet, Columns, Row, Sheet
from games.common.text import CONTROL_CHARACTER, printable

MAX_ROWS = 2_000  # A gradebook may hold a whole year, of which the room is one class.
MAX_IDS = 10
MAX_ID_LENGTH = 200

_NO_ID = ("", "0", "na", "none", "null", "tbd", "unknown")
# Marked as text to keep its leading zeros, ="007" or '007, or else saved as a number, 7.0.
_WRAPPED = re.compile(r"""="(.*)"|'(.*)|(\d+)[.,]00?""")


class Entry(NamedTuple):
    line: int
    name: str  # Empty if the row has only IDs.
    ids: dict[str, str]  # By heading, in the sheet's order.

    def __str__(self) -> str:
        return self.name or next(iter(self.ids.values()))


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: str


class Reading(NamedTuple):
    entries: list[Entry]
    left_out: list[LeftOut]
    shared_ids: list[str]  # Several students have each, so it is not used.


def read_entries(sheet: Sheet, columns: Columns) -> Reading:
    """Raises BadSheet."""
    if len(sheet.rows) > MAX_ROWS:
        raise BadSheet(_("A list may have up to %(limit)d rows.") % {"limit": MAX_ROWS})
    head = heading_row(sheet, columns)
    id_columns = _id_columns(columns, head)
    titles = [row for row in sheet.rows[: columns.start] if row != head]
    left_out = [_left_out(row, "", _("It is above the list.")) for row in titles]
    entries = []
    first_lines: dict[object, int] = {}
    for row in sheet.rows[columns.start :]:
        entry = _entry(row, columns, id_columns)
        identity = (entry.name, *entry.ids.items())
        if _is_no_student(row, entry, head):
            left_out.append(_left_out(row, entry.name, _("It is not a student.")))
        elif entry.ids and identity in first_lines:
            reason = _("It repeats line %(line)d.") % {"line": first_lines[identity]}
            left_out.append(_left_out(row, entry.name, reason))
        else:
            first_lines[identity] = row.line
            entries.append(entry)
    return _without_shared_ids(entries, left_out)


def _id_columns(columns: Columns, head: Row | None) -> dict[str, int]:
    if len(columns.having("id")) > MAX_IDS:
        raise BadSheet(_("A list may have up to %(limit)d columns of IDs.") % {"limit": MAX_IDS})
    found: dict[str, int] = {}
    for column in columns.having("id"):
        heading = printable(head.cell(column)) if head else "ID"
        found[f"{heading} {column + 1}" if heading in found else heading] = column
    return found


def _entry(row: Row, columns: Columns, id_columns: dict[str, int]) -> Entry:
    parts = [
        re.sub(CONTROL_CHARACTER, "", cell)
        for role in NAME_ROLES
        for cell in columns.cells(row, role)
    ]
    name = " ".join(filter(None, parts))
    ids = {heading: _id(row.cell(column)) for heading, column in id_columns.items()}
    for what, limit in [(name, FULL_NAME_LENGTH), *((id_, MAX_ID_LENGTH) for id_ in ids.values())]:
        if len(what) > limit:
            raise BadSheet(
                _("Line %(line)d: “%(text)s” is too long. The limit is %(limit)d characters.")
                % {"line": row.line, "text": printable(what), "limit": limit}
            )
    ids = {heading: text for heading, text in ids.items() if headings.plain(text) not in _NO_ID}
    return Entry(row.line, name, ids)


def _id(cell: str) -> str:
    wrapped = _WRAPPED.fullmatch(cell)
    return re.sub(CONTROL_CHARACTER, "", "".join(wrapped.groups("")) if wrapped else cell)


def _is_no_student(row: Row, entry: Entry, head: Row | None) -> bool:
    return (
        not (entry.name or entry.ids)
        or (head is not None and row.cells == head.cells)
        or (not entry.ids and headings.is_points_row(row))
        or headings.is_nobody(entry.name, list(entry.ids.values()))
    )


def _left_out(row: Row, name: str, reason: str) -> LeftOut:
    return LeftOut(row.line, printable(name or row.filled[0]), reason)


def _without_shared_ids(entries: list[Entry], left_out: list[LeftOut]) -> Reading:
    """Such as twins' e-mail address, or long numbers that a spreadsheet has rounded."""
    holders = defaultdict(list)
    for entry in entries:
        for item in entry.ids.items():
            holders[item].append(entry)
    shared = [item for item, each in holders.items() if len(each) > 1]
    for heading, text in shared:
        for entry in holders[heading, text]:
            del entry.ids[heading]
    reason = _("It has no name, and no ID of its own.")
    left_out += [LeftOut(each.line, "", reason) for each in entries if not (each.name or each.ids)]
    kept = [entry for entry in entries if entry.name or entry.ids]
    return Reading(kept, sorted(left_out), [text for _heading, text in shared])
