"""Reads .xlsx, .xls and .ods files, in a process of its own.

Calamine makes room for every cell between a sheet's corners, up to 100 million, and aborts if it
cannot. So a file of 2 KB could otherwise take gigabytes, or end the server.
"""

import datetime
import io
import json
import subprocess
import sys
import threading
import zipfile
from collections.abc import Iterator
from pathlib import Path

from games.common.phrases import from_data, joined, phrase, to_data
from games.common.sheets.sheet import BadSheet, Row, Sheet, check_size, tidy_rows

MAX_UNPACKED_MB = 50
MAX_MEMORY_MB = 400
MAX_SECONDS = 10
MAX_SHEETS = 100

_READERS = threading.Semaphore(2)  # So that many uploads at once cannot fill the memory.
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ADVICE = phrase("Copy the cells that you need into a new file, or paste them here.")
_TOO_BIG = joined(
    " ", [phrase("The workbook is too big to read, or has a cell far from the rest."), _ADVICE]
)
_UNREADABLE = joined(
    " ", [phrase("The file is not a spreadsheet, or is damaged, or has a password."), _ADVICE]
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> list[Sheet]:
    """The sheets that are neither hidden nor empty. Raises BadSheet."""
    if data.startswith(_ZIP) and _unpacked_size(data) > MAX_UNPACKED_MB * 1024 * 1024:
        raise BadSheet(
            phrase(
                "The workbook is too big: the limit is %(size)s MB unpacked.", size=MAX_UNPACKED_MB
            )
        )
    try:
        with _READERS:
            output = subprocess.check_output(
                [sys.executable, "-m", __name__],
                input=data,
                stderr=subprocess.DEVNULL,
                cwd=Path(__file__).parents[__name__.count(".")],  # To import this same package.
                timeout=MAX_SECONDS,
            )
    except subprocess.SubprocessError:
        raise BadSheet(_TOO_BIG) from None
    if isinstance(answer := json.loads(output), dict):
        raise BadSheet(from_data(answer["refusal"]))
    return [Sheet([Row(n, tuple(cells)) for n, cells in rows], name) for rows, name, *_ in answer]


def _unpacked_size(data: bytes) -> int:
    try:
        return sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise BadSheet(_UNREADABLE) from None


def _sheets(data: bytes) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    if len(workbook.sheet_names) > MAX_SHEETS:
        raise BadSheet(
            phrase("There are too many sheets: the limit is %(limit)s.", limit=MAX_SHEETS)
        )
    cell_count = 0
    for each in workbook.sheets_metadata:
        if (each.typ, each.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            continue
        sheet = workbook.get_sheet_by_name(each.name)
        height, width = (last + 1 for last in sheet.end or (-1, -1))
        cell_count += height * width
        check_size(height, width, cell_count)
        values = sheet.to_python(skip_empty_area=False)
        if rows := tidy_rows(enumerate(([*map(_as_text, row)] for row in values), 1)):
            yield Sheet(rows, each.name)


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows, and 7 for 7.0.
    return value.isoformat() if isinstance(value, datetime.date) else str(value)


def _refusal(reason: str) -> dict[str, object]:
    return {"refusal": to_data(reason)}


def _main() -> None:
    """Writes JSON: the sheets of the workbook on standard input, or why it is refused."""
    from python_calamine import CalamineError

    if sys.platform == "linux":  # Elsewhere only the time is limited.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_MB * 1024 * 1024,) * 2)
    answer: list[Sheet] | dict[str, object]
    try:
        answer = [*_sheets(sys.stdin.buffer.read())]
    except BadSheet as error:
        answer = _refusal(str(error))
    except (CalamineError, OSError) as error:
        answer = _refusal(_TOO_BIG if "limit exceeded" in str(error) else _UNREADABLE)
    text = json.dumps(answer)
    # Cells share their strings, so a small file can repeat a long one without end.
    print(text if len(text) <= MAX_UNPACKED_MB * 1024 * 1024 else json.dumps(_refusal(_TOO_BIG)))


if __name__ == "__main__":
    _main()
