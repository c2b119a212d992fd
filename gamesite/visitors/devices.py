"""Continuing on another device. One address shows its maker a QR code, and asks anyone else."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from games.common import visitors
from games.common.limits import RateLimit
from games.common.pages import Request, nothing_new, wants_partial
from gamesite.visitors import history
from gamesite.visitors.models import LINK_MINUTES, DeviceLink

NEW_LINKS = RateLimit("links for another device", per_visitor=10, per_address=1000)


@require_POST
def new_link(request: Request) -> HttpResponse:
    if NEW_LINKS.is_reached(request):
        return NEW_LINKS.refuse(request)
    NEW_LINKS.record(request)
    names = visitors.remembered_names(request)
    return redirect(DeviceLink.objects.create(visitor=request.visitor, names=names))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_link(request: Request, link_id: str) -> HttpResponse:
    link = DeviceLink.objects.filter(pk=link_id).first()
    if wants_partial(request) and request.method == "GET":
        return nothing_new() if link and link.works else HttpResponseClientRefresh()
    context = {"link": link, "minutes": LINK_MINUTES}
    if link is None or not link.works:
        return render(request, "visitors/dead_link.html", context, status=410)
    if link.visitor == request.visitor:
        return render(request, "visitors/link.html", context)
    if request.method == "POST":
        return carry_over(request, link)
    return render(request, "visitors/continue.html", context | history.totals(request.visitor))


def carry_over(request: Request, link: DeviceLink) -> HttpResponse:
    if not link.use():
        return redirect(link)  # That page says why.
    messages.success(request, "Your games are now on this device too.")
    response = redirect("home")
    visitors.replace_visitor(response, link.visitor, link.names)
    return response
