"""Erases all that the site holds about a visitor."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.classrooms import visitors as classrooms
from games.common import registry, visitors
from games.common.forgetting import delete
from games.common.limits import RateLimit
from games.common.live.models import Presence
from games.common.models import RateLimitHit
from games.common.pages import Request
from gamesite.sqlite.erasing import erase_on_commit
from gamesite.visitors import history
from gamesite.visitors.models import DeviceLink, RetiredId

# Each leaves a row. A visitor is forgotten once, so only the limit for an address can be reached.
REQUESTS = RateLimit("requests to be forgotten", per_visitor=100, per_address=1000)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@REQUESTS.counts_posts
def forget_me(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "visitors/forget.html", {"totals": history.totals(request.visitor)})
    forget(request.visitor)
    messages.success(request, _("You are forgotten: your games and names are erased."))
    response = redirect("home")
    visitors.delete_cookies(response, [visitors.COOKIE, *visitors.NAME_ROLES])
    return response


def forget(visitor: str) -> None:
    """Many short transactions. If it is cut off, the cookie stays, and a second try finishes."""
    delete(DeviceLink.objects.filter(visitor=visitor))
    classrooms.forget(visitor)  # First, since a room decides what becomes of its games.
    for data in registry.visitor_data():
        data.forget(visitor)
    Presence.objects.filter(visitor=visitor).delete()
    # The hits stay, or being forgotten would lift the limits on an address.
    RateLimitHit.objects.filter(visitor=visitor).update(visitor="")
    RetiredId.add(visitor)
    erase_on_commit()  # For the names that were overwritten.
