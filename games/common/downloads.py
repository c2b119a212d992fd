"""Files for a browser to save."""

from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.common.spreadsheets import to_csv


def download(name: str, content: str | bytes, content_type: str) -> HttpResponse:
    response = HttpResponse(content, content_type)
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


def file_name(title: str, ending: str) -> str:
    """A name that every file system takes, such as "spring-cup-standings.csv"."""
    return f"{slugify(title, allow_unicode=True)[:50]}-{ending}".lstrip("-")


def spreadsheet(name: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    return download(name, to_csv(rows), "text/csv; charset=utf-8")
