"""CSV that any spreadsheet opens safely. It needs no Django, so that commands can use it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # Quoted, for spreadsheets that split at semicolons and tabs as well as at commas.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_escape_formulas, row) for row in rows
    )
    # Without the byte-order mark, Excel does not read UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _escape_formulas(cell: object) -> object:
    """Keeps a spreadsheet from taking text for a formula."""
    if not isinstance(cell, str):
        return cell
    # A spreadsheet that assumes another separator misses our quotes, and starts cells after these.
    parts = re.split(r"(?<=[;\t\r\n])", cell)
    return "".join(f"'{part}" if _starts_a_formula(part) else part for part in parts)


def _starts_a_formula(text: str) -> bool:
    return bool(re.match(r'[\s"]*[-=+@]', unicodedata.normalize("NFKC", text)))
