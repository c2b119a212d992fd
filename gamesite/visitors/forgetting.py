"""Erases all that the site holds about a visitor."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.bulls_and_cows import forgetting as bulls_and_cows
from games.classrooms import forgetting as classrooms
from games.common import visitors
from games.common.forgetting import delete
from games.common.pages import Request
from games.maps import forgetting as maps
from games.tic_tac_toe import forgetting as tic_tac_toe
from games.trains_tables import forgetting as trains
from gamesite.sqlite.erasing import erase_on_commit
from gamesite.visitors import history
from gamesite.visitors.models import DeviceLink


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def forget_me(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "visitors/forget.html", history.totals(request.visitor))
    forget(request.visitor)
    messages.success(request, "You are forgotten: your games and names are erased.")
    response = redirect("home")
    visitors.delete_cookies(response)
    return response


def forget(visitor: str) -> None:
    """Many short transactions. If it is cut off, the cookie stays, and a second try finishes."""
    delete(DeviceLink.objects.filter(visitor=visitor))
    classrooms.forget(visitor)  # First, since a room decides what becomes of its games.
    bulls_and_cows.forget(visitor)
    tic_tac_toe.forget(visitor)
    trains.forget(visitor)
    maps.forget(visitor)
    erase_on_commit()  # For the names that were overwritten.
