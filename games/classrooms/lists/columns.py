"""Which columns of a school's sheet hold the names and the IDs."""

import re
from collections.abc import Sequence

from games.classrooms.lists import headings
from games.common.sheets.sheet import Columns, Row, Sheet

NAME_ROLES = ("first", "name", "last")  # In the order in which they make a name.
MAX_TITLE_ROWS = 10
SAMPLED_ROWS = 50

_NAME_HEADINGS = (*NAME_ROLES, "either")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_LONG_ID = re.compile(r"[A-Za-z]{0,8}-?\d{4}[\w-]*")  # A shorter number may be a mark.
_PARTICIPANT = re.compile(r"(\D{2,40})\d+")
_NUMBER = re.compile(r"\d[\d.,]*")


def with_whole_names(sheet: Sheet) -> Sheet:
    """In a typed list, the comma in "Lovelace, Ada" does not start a column."""
    if not sheet.separator.startswith(","):
        return sheet
    heading = _heading_index(sheet)
    if heading is not None and len(sheet.rows[heading].cells) > 1:
        return sheet
    names = [[cell for cell in row.cells if not _is_id_like(cell)] for row in sheet.rows]
    if max(map(len, names), default=0) != 2:
        return sheet
    rows = [
        Row(row.line, (", ".join(filter(None, name)), *filter(_is_id_like, row.cells)))
        for row, name in zip(sheet.rows, names, strict=True)
    ]
    return sheet._replace(rows=rows)


def likely_columns(sheet: Sheet) -> tuple[Columns, bool]:
    """And whether they are sure."""
    if worksheet := moodle_columns(sheet):
        return worksheet, True
    heading = _heading_index(sheet)
    return _by_content(sheet) if heading is None else _by_headings(sheet, heading)


def heading_row(sheet: Sheet, columns: Columns) -> Row | None:
    """Canvas has two more rows between it and the first student."""
    above = reversed(sheet.rows[: columns.start])
    rows = (row for row in above if all(map(row.cell, columns.roles)))
    return next((row for row in rows if not headings.is_points_row(row)), None)


def moodle_columns(sheet: Sheet) -> Columns | None:
    """Its grading worksheet is known by its shape, since the headings are in any language."""
    top = sheet.rows[: MAX_TITLE_ROWS + 1]
    start = next((n for n, row in enumerate(top) if n and _is_participant(row)), 0)
    rows = sheet.rows[start:][:SAMPLED_ROWS]
    if not start or len({re.sub(r"\d", "", row.cell(0)) for row in rows}) > 1:
        return None
    maximum = maximum_column(rows)
    if maximum is None or not all(map(_is_participant, rows)):
        return None
    head = sheet.rows[start - 1]
    if headings.role_of(head.cell(0)) not in ("", "id"):
        return None
    # Before the grade comes the status, and before that the name, unless marking is blind.
    others = range(1, maximum - 2)
    ids = [n for n in others if headings.role_of(head.cell(n)) == "id" or _has_emails(rows, n)]
    is_named = 1 in others and 1 not in ids and headings.plain(head.cell(1)) != "status"
    if not is_named and any(headings.role_of(cell) not in ("", "id") for cell in head.cells):
        return None
    return Columns(dict.fromkeys([0, *ids], "id") | ({1: "name"} if is_named else {}), start)


def maximum_column(rows: Sequence[Row]) -> int | None:
    """In Moodle's worksheet: the last that has one number all the way down."""
    rows = rows[:SAMPLED_ROWS]
    for column in reversed(range(3, len(rows[0].cells))):
        if _NUMBER.fullmatch(rows[0].cell(column)) and len(set(_cells(rows, column))) == 1:
            return column
    return None


def _heading_index(sheet: Sheet) -> int | None:
    """The row with the most headings. Of equals the widest, since a title may read like one."""
    counts = [
        (sum(bool(headings.role_of(cell)) for cell in row.cells), n)
        for n, row in enumerate(sheet.rows[:MAX_TITLE_ROWS])
    ]
    most = max(counts, default=(0, 0))[0]
    best = [n for count, n in counts if count == most]
    return max(best, key=lambda n: (len(sheet.rows[n].filled), -n)) if most else None


def _by_headings(sheet: Sheet, index: int) -> tuple[Columns, bool]:
    head, rows = sheet.rows[index], sheet.rows[index + 1 :][:SAMPLED_ROWS]
    roles = {n: headings.role_of(cell) for n, cell in enumerate(head.cells)}
    ids = [n for n, role in roles.items() if role == "id" or (not role and _has_emails(rows, n))]
    names = _name_columns({n: role for n, role in roles.items() if role in _NAME_HEADINGS})
    is_whole = sorted(names.values()) in ([], ["name"], ["first", "last"])
    if "last" in names.values():
        names |= {n: "last" for n, role in roles.items() if role == "second last"}
    # As when names with a comma were typed without quotes.
    is_shifted = sheet.separator.startswith(",") and any(
        len(row.cells) > len(head.cells) for row in rows
    )
    unknown = [n for n, role in roles.items() if not role]
    has_names = bool(names) or not any(_is_text(row.cell(n)) for row in rows for n in unknown)
    columns = Columns(names | dict.fromkeys(ids, "id"), index + 1)
    # Far down a plain list, one such word may well be what a student is called.
    is_buried = index > 2 and sheet.width == 1
    return columns, is_whole and has_names and not (is_shifted or is_buried)


def _name_columns(found: dict[int, str]) -> dict[int, str]:
    missing = [half for half in ("first", "last") if half not in found.values()]
    either = missing[0] if len(missing) == 1 else "name"
    roles = {n: either if role == "either" else role for n, role in found.items()}
    halves = {n: role for n, role in roles.items() if role != "name"}
    wholes = {n: role for n, role in roles.items() if role == "name"}
    return halves if len(set(halves.values())) == 2 or not wholes else wholes


def _by_content(sheet: Sheet) -> tuple[Columns, bool]:
    first, rest = sheet.rows[:1], sheet.rows[1:SAMPLED_ROWS]
    rows = rest or first
    filled = [n for n in range(sheet.width) if any(_cells([*first, *rest], n))]
    ids = [n for n in filled if _all(_cells(rows, n), _LONG_ID) or _has_emails(rows, n)]
    others = [n for n in filled if n not in ids]
    names = [n for n in others if any(map(_is_text, _cells(rows, n)))][:1] or others[:1]
    roles = dict.fromkeys(names, "name") | dict.fromkeys(ids, "id")
    has_title = any(
        any(row.cell(n) and not _is_id_like(row.cell(n)) for n in ids)
        or any(_is_title(row.cell(n), _cells(rest, n)) for n in names)
        for row in first
    )
    return Columns(roles, int(has_title)), len(others) <= 1 and not has_title


def _is_title(cell: str, below: list[str]) -> bool:
    """Such as "Class 7b" or "My class:", above names that have no digits."""
    return bool(below and re.search(r"[\d:]", cell) and not re.search(r"\d", below[0]))


def _is_participant(row: Row) -> bool:
    return len(row.cells) >= 5 and bool(_PARTICIPANT.fullmatch(row.cell(0)))


def _is_id_like(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not _is_id_like(cell)


def _has_emails(rows: Sequence[Row], column: int) -> bool:
    return _all(_cells(rows, column), _EMAIL)


def _all(cells: list[str], pattern: re.Pattern[str]) -> bool:
    return any(cells) and all(pattern.fullmatch(cell) for cell in cells if cell)


def _cells(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cell(column) for row in rows]
