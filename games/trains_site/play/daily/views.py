from datetime import date

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.common.limits import starts_a_game
from games.common.matches import names
from games.common.matches.seats import Seat
from games.common.pages import Request
from games.common.phrases import all_of
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.play.daily.statistics import Statistics
from games.trains_site.play.daily_deals import DailyDeal, DailyEntry
from games.trains_site.play.forms import DEFAULT_OPPONENTS, NameForm
from games.trains_site.play.models import Game, deal, same_deal


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@starts_a_game
def daily(request: Request) -> HttpResponse:
    today = timezone.localdate()
    if entry := DailyEntry.objects.filter(deal=today, visitor=request.visitor).first():
        return redirect("trains_tables:game", entry.game_id)
    form = NameForm(request)
    if form.is_valid():
        game = _start(today, request.visitor, form.cleaned_data["name"])
        return names.remember(redirect(game), form.cleaned_data)
    return _invite(request, form)


def keep_secret(request: Request) -> HttpResponse:
    """In place of any page of someone else's game on today's deal."""
    return _invite(request, NameForm(request, is_sent=False), is_refused=True)


def _invite(request: Request, form: NameForm, *, is_refused: bool = False) -> HttpResponse:
    context = {
        "form": form,
        "statistics": Statistics(request.visitor, timezone.localdate()),
        "map": EUROPE.map,
        "opponents": all_of(DEFAULT_OPPONENTS),
        "is_refused": is_refused,
    }
    status = 403 if is_refused else 200
    return render(request, "trains_site/play/daily.html", context, status=status)


@transaction.atomic
def _start(day: date, visitor: str, name: str) -> Game:
    # With the deal locked, the second click of a double click finds the first one's game.
    deals = DailyDeal.objects.select_for_update()
    todays, _ = deals.get_or_create(day=day, defaults=deal(EUROPE.map))
    if entry := todays.entries.filter(visitor=visitor).first():
        return entry.game
    seats = [Game.person(name, visitor), *(Seat(bot=each) for each in DEFAULT_OPPONENTS)]
    game = Game.start(seats, **same_deal(todays))
    todays.entries.create(visitor=visitor, game=game)
    return game
