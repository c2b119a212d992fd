from typing import Any

import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

from games.common.sharing import others_can_reach, shared_url

register = template.Library()


@register.inclusion_tag("common/share.html", takes_context=True)
def share(context: template.RequestContext, path: str) -> dict[str, Any]:
    """A QR code and a link to copy. Keep it outside any live part."""
    url = shared_url(context.request, path)
    return {"url": url, "is_reachable": others_can_reach(url)}


@register.filter
def qr_code(url: str) -> SafeString:
    code = segno.make_qr(url, mask=2)  # Choosing a mask takes seconds for a class's cards.
    svg = code.svg_inline(omitsize=True, light="#fff", border=3, svgclass=None)
    return mark_safe(svg)  # Squares only: the address is not in it as text.
