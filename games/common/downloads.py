"""Files for a browser to save."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def download(name: str, content: str | bytes, content_type: str) -> HttpResponse:
    response = HttpResponse(content, content_type)
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


def file_name(title: str, ending: str) -> str:
    """A name that every file system takes, such as "spring-cup-standings.csv"."""
    return f"{slugify(title, allow_unicode=True)[:50]}-{ending}".lstrip("-")


def spreadsheet(name: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    text = io.StringIO()
    # Quoted, for spreadsheets that split at semicolons and tabs as well as at commas.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_escape_formulas, row) for row in rows
    )
    # Without the byte-order mark, Excel does not read UTF-8.
    return download(name, text.getvalue().encode("utf-8-sig"), "text/csv; charset=utf-8")


def _escape_formulas(cell: object) -> object:
    """Keeps a spreadsheet from taking text for a formula."""
    if not isinstance(cell, str):
        return cell
    # A spreadsheet that assumes another separator misses our quotes, and starts cells after these.
    parts = re.split(r"(?<=[;\t\r\n])", cell)
    return "".join(f"'{part}" if _starts_a_formula(part) else part for part in parts)


def _starts_a_formula(text: str) -> bool:
    return bool(re.match(r'[\s"]*[-=+@]', unicodedata.normalize("NFKC", text)))
