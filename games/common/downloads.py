"""Files for a browser to save."""

import csv
import io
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
    # Quoted, so that no other separator, such as a semicolon, can start a cell inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    # Without the byte-order mark, Excel does not read UTF-8.
    return download(name, text.getvalue().encode("utf-8-sig"), "text/csv; charset=utf-8")


def _inert(cell: object) -> object:
    """Keeps a spreadsheet from taking text for a formula."""
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip()[:1] in set("=+-@"):
        return f"'{cell}"
    return cell
