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
    lines = enumerate(escape(listing.text.removesuffix("\n")).split("\n"), 1)
    items = (_item(line, "mark" if number in listing.marked else "span") for number, line in lines)
    return SafeString("".join(items))


def _item(line: str, tag: str) -> str:
    """The indent stands apart, so that a line that wraps keeps it."""
    code = line.lstrip()
    return f"<li><{tag}><i>{line.removesuffix(code)}</i>{code}</{tag}></li>"


@register.filter
def masked(text: str, mask: Mask) -> str:
    return mask.words(text)


@register.filter
def shared_bot(assignment: Assignment) -> Opponent | None:
    return showing.shared(assignment).first()
