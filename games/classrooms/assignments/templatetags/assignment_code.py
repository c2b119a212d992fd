from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.classrooms.assignments import showing
from games.classrooms.assignments.listing import Listing, Mask
from games.classrooms.assignments.models import Assignment
from games.workshop.opponents.models import Opponent

register = template.Library()


@register.simple_tag
def code_lines(listing: Listing) -> SafeString:
    """A list's items. A template's loop would take seconds over a file of many short lines."""
    lines = escape(listing.text.removesuffix("\n")).split("\n")
    items = (
        f"<li><mark>{line}</mark></li>" if number in listing.marked else f"<li>{line}</li>"
        for number, line in enumerate(lines, 1)
    )
    return SafeString("".join(items))


@register.filter
def masked(text: str, mask: Mask) -> str:
    return mask.words(text)


@register.filter
def shared_bot(assignment: Assignment) -> Opponent | None:
    return showing.shared(assignment).first()
