from datetime import datetime
from typing import cast
from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.common.live import tickets
from games.common.live.signals import Subject, topic, without_version

register = template.Library()


@register.simple_tag(takes_context=True)
def live(
    context: template.RequestContext,
    url: str,
    *watched: Subject | None,
    present_at: str = "",
    refresh_at: datetime | None = None,
    **query: object,
) -> SafeString:
    """Attributes for an element with an id, which is then fetched anew from `url` and the query.

    That happens when anything watched is signalled, and from `refresh_at` on until it has changed.
    While the page is open, its visitor is present at the place `present_at`.
    """
    topics = [topic(subject) for subject in watched if subject]
    visitor = context.request.visitor  # type: ignore[attr-defined]
    ticket = tickets.sign(tickets.Ticket(visitor, tuple(map(without_version, topics)), present_at))
    if present_at:
        _tickets_with_a_place(context).append(ticket)
    return format_html(
        'data-live="{}" data-topics="{}" data-ticket="{}" data-refresh-in="{}"',
        f"{url}?{urlencode(query)}",
        " ".join(topics),
        ticket,
        f"{(refresh_at - timezone.now()).total_seconds():.1f}" if refresh_at else "",
    )


@register.simple_tag(takes_context=True)
def check_in_frame(context: template.RequestContext) -> str:
    """Keeps the visitor present without JavaScript. It goes after the page's live parts."""
    if not (held := _tickets_with_a_place(context)):
        return ""
    url = reverse("check_in", query={"ticket": held})
    return format_html('<noscript><iframe hidden src="{}"></iframe></noscript>', url)


def _tickets_with_a_place(context: template.RequestContext) -> list[str]:
    # The bottom layer is the only one that all the templates of a page share.
    shared = cast("dict[str, list[str]]", context.render_context.dicts[0])
    return shared.setdefault(__name__, [])
