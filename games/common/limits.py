"""Limits on how often something may be done, counted in the database so that servers share them."""

from datetime import timedelta
from functools import wraps
from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.common.models import Use
from games.common.pages import Request, View

WINDOW = timedelta(minutes=10)


class Limit(NamedTuple):
    """A whole school may share an address, so its ceiling is far above a visitor's."""

    what: str
    per_visitor: int
    per_address: int

    def is_reached(self, request: Request) -> bool:
        recent = Use.objects.filter(
            what=self.what, address=_address(request), at__gt=timezone.now() - WINDOW
        )
        uses = recent.aggregate(all=Count("pk"), own=Count("pk", filter=Q(visitor=request.visitor)))
        return bool(uses["own"] >= self.per_visitor or uses["all"] >= self.per_address)

    def record(self, request: Request) -> None:
        Use.objects.filter(at__lte=timezone.now() - WINDOW).delete()
        Use.objects.create(what=self.what, address=_address(request), visitor=request.visitor)

    def refuse(self, request: Request) -> HttpResponse:
        response = render(request, "429.html", {"what": self.what}, status=429)
        response["Retry-After"] = WINDOW.seconds
        return response


NEW_GAMES = Limit("new games", per_visitor=200, per_address=5000)


def starts_a_game(view: View) -> View:
    """Counts each POST to the view against the limit on new games."""

    @wraps(view)
    def limited(request: Request, **arguments: Any) -> HttpResponse:
        if request.method == "POST":
            if NEW_GAMES.is_reached(request):
                return NEW_GAMES.refuse(request)
            NEW_GAMES.record(request)
        return view(request, **arguments)

    return limited


def _address(request: Request) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))
