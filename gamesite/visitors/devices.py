"""Continuing on another device. One address shows its maker a QR code, and asks anyone else."""

from collections.abc import Collection

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from games.classrooms.models import Student
from games.common import visitors
from games.common.limits import RateLimit
from games.common.locks import lock
from games.common.pages import Request, nothing_new, wants_partial
from gamesite.visitors import history
from gamesite.visitors.forms import PlacesForm
from gamesite.visitors.merging import merge
from gamesite.visitors.models import LINK_MINUTES, DeviceLink, RetiredId

NEW_LINKS = RateLimit("links for another device", per_visitor=10, per_address=1000)


@require_POST
@NEW_LINKS.counts_posts
def new_link(request: Request) -> HttpResponse:
    names = {role: visitors.remembered_name(request, role) for role in visitors.NAME_ROLES}
    return redirect(DeviceLink.objects.create(visitor=request.visitor, names=names))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_link(request: Request, link_id: str) -> HttpResponse:
    link = DeviceLink.objects.filter(pk=link_id).first()
    if wants_partial(request) and request.method == "GET":
        return nothing_new() if link and link.works else HttpResponseClientRefresh()
    context: dict[str, object] = {"link": link, "minutes": LINK_MINUTES}
    if link is None or not link.works:
        return render(request, "visitors/dead_link.html", context, status=410)
    if link.visitor == request.visitor:
        return render(request, "visitors/link.html", context)
    data = request.POST if request.method == "POST" else None
    form = PlacesForm(data, request.visitor, link.visitor)
    if form.is_valid():
        return carry_over(request, link, form.cleaned_data.values())
    context |= {"form": form, "totals": history.totals(request.visitor)}
    return render(request, "visitors/continue.html", context)


def carry_over(request: Request, link: DeviceLink, kept: Collection[Student]) -> HttpResponse:
    # One at a time, since another merge may have retired either id since it was read.
    with lock("merging visitors", wait=True), transaction.atomic():
        old, new = RetiredId.follow(request.visitor), RetiredId.follow(link.visitor)
        # A double click finds the link used, and must not send the browser to a refusal.
        if not new or (old != new and not link.use()):
            return redirect(link)  # That page says why.
        if old and old != new:
            merge(old, new, kept)
    messages.success(request, _("Your games are now on this device too."))
    response = redirect("home")
    visitors.set_lasting_cookie(response, visitors.COOKIE, new)
    for role, name in link.names.items():
        if name:
            visitors.remember_name(response, name, role)
    return response
