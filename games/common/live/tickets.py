"""What a page may watch. The view that checked its access signs that into the page."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.core import signing

MAX_TICKETS = 10  # For one page.


class Ticket(NamedTuple):
    visitor: str
    topics: tuple[str, ...]
    place: str = ""  # Where the visitor is present while the page is open, if anywhere.


@lru_cache(maxsize=4096)  # Every move renders the same ticket again.
def sign(ticket: Ticket) -> str:
    return _signer().sign_object(ticket)


def read(signed: Iterable[str]) -> list[Ticket]:
    """Empty if a signature is bad, there are too many, or they name different visitors."""
    try:
        tickets = [Ticket(*_signer().unsign_object(each)) for each in signed]
    except signing.BadSignature:
        return []
    is_one_page = len(tickets) <= MAX_TICKETS and len({each.visitor for each in tickets}) == 1
    return tickets if is_one_page else []


def _signer() -> signing.Signer:
    return signing.Signer(salt="live")
