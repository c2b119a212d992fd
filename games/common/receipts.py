"""Recognises an edit that is sent again because its answer was lost.

A page's sender gives each edit a random `edit_id`, which is stored in the edit's own transaction.
`TurnForm` does that for a versioned row, and `once` for anything else.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django import forms
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest

from games.common.models import Receipt


@contextmanager
def once(request: HttpRequest) -> Iterator[bool]:
    """A transaction for the request's edit. Tells whether the edit is still to be made."""
    edit_id = _edit_id(request)
    with transaction.atomic():
        yield edit_id is None or Receipt.add(edit_id)


def is_retry(request: HttpRequest) -> bool:
    """Whether the request's edit has been made. Only a lock keeps that answer true."""
    return Receipt.exists(_edit_id(request))


def _edit_id(request: HttpRequest) -> UUID | None:
    try:
        edit_id: UUID | None = forms.UUIDField(required=False).clean(request.POST.get("edit_id"))
    except forms.ValidationError:
        raise BadRequest("edit_id must be a UUID.") from None
    return edit_id
