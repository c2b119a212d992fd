from django import template
from django.urls import reverse

from gamesite.help import manual

register = template.Library()


@register.simple_tag(takes_context=True)
def help_url(context: template.Context) -> str:
    """The part of the manual that explains this page. An error page has only the contents."""
    match = getattr(context.get("request"), "resolver_match", None)
    part = match and manual.part_for(match.view_name)
    return manual.url(part) if part else reverse("help:index")
