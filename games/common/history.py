"""Lists a visitor's games of every kind together, newest first."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet

_TIME_FORMAT = "%Y%m%dT%H%M%S.%f"


class Entry(NamedTuple):
    """A game or a challenge, as the history and the home page describe it."""

    row: Any  # It has `created`.
    game: str
    url: str
    title: str
    standing: str
    is_open: bool


class Source(NamedTuple):
    """One kind of row, and how to describe one."""

    rows: QuerySet[Any]
    describe: Callable[[Any], Entry]
    order: tuple[str, str] = ("created", "pk")  # Or copies of these, in a better index.


class Cursor(NamedTuple):
    """A place in the list. Unlike a page number, it is found without counting what comes before."""

    created: datetime
    pk: str

    def __str__(self) -> str:
        return f"{self.created:{_TIME_FORMAT}}-{self.pk}"

    @classmethod
    def at(cls, row: Any) -> "Cursor":
        return cls(row.created, row.pk)

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        """Raises ValueError."""
        time, pk = text.split("-")
        if not pk.isalnum():
            raise ValueError(text)
        return cls(datetime.strptime(time, _TIME_FORMAT).replace(tzinfo=UTC), pk)


def newest(sources: Iterable[Source], count: int, before: Cursor | None = None) -> list[Entry]:
    """Takes one query a source."""
    found = [(row, each) for each in sources for row in _in_order(each, before)[:count]]
    found.sort(key=lambda pair: Cursor.at(pair[0]), reverse=True)
    return [source.describe(row) for row, source in found[:count]]


def _in_order(source: Source, before: Cursor | None) -> QuerySet[Any]:
    rows, (created, pk) = source.rows, source.order
    if before:
        rows = rows.filter(**{f"{created}__lte": before.created})
        rows = rows.exclude(**{created: before.created, f"{pk}__gte": before.pk})
    return rows.order_by(f"-{created}", f"-{pk}")
