"""Rate limits. They are counted in the database, so that all web processes share them."""

from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Any

from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.common.models import RateLimitHit
from games.common.pages import Request, View
from games.common.phrases import phrase

WINDOW = timedelta(minutes=10)
TOO_OFTEN = phrase("That was done too often in a short time.")


@dataclass
class RateLimit:
    """A whole school may share an address, so its limit is far above a visitor's."""

    what: str
    per_visitor: int
    per_address: int
    refusal: str = TOO_OFTEN

    def is_reached(self, request: Request) -> bool:
        recent = RateLimitHit.objects.filter(
            what=self.what, address=_address(request), at__gt=timezone.now() - WINDOW
        )
        hits = recent.aggregate(all=Count("pk"), own=Count("pk", filter=Q(visitor=request.visitor)))
        return bool(hits["own"] >= self.per_visitor or hits["all"] >= self.per_address)

    def record(self, request: Request) -> None:
        RateLimitHit.objects.filter(at__lte=timezone.now() - WINDOW).delete()
        RateLimitHit.objects.create(
            what=self.what, address=_address(request), visitor=request.visitor
        )

    def refuse(self, request: Request) -> HttpResponse:
        response = render(request, "429.html", {"refusal": self.refusal}, status=429)
        response["Retry-After"] = WINDOW.seconds
        return response

    def counts_posts(self, view: View) -> View:
        @wraps(view)
        def limited(request: Request, **arguments: Any) -> HttpResponse:
            if request.method == "POST":
                if self.is_reached(request):
                    return self.refuse(request)
                self.record(request)
            return view(request, **arguments)

        return limited


NEW_GAMES = RateLimit(
    "new games",
    per_visitor=200,
    per_address=5000,
    refusal=phrase("That is too many new games in a short time."),
)
starts_a_game = NEW_GAMES.counts_posts


def _address(request: Request) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))
