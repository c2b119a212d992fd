"""Playing a finished game's deal again, oneself or as a challenged friend."""

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.common.limits import starts_a_game
from games.common.matches import names
from games.common.matches.seats import Seat
from games.common.pages import Request
from games.common.phrases import all_of
from games.trains_site.play.afterwards import par
from games.trains_site.play.daily.views import keep_secret
from games.trains_site.play.daily_deals import DailyEntry
from games.trains_site.play.forms import NameForm
from games.trains_site.play.models import Game, same_deal
from games.trains_site.play.scorecards import Scorecard
from games.trains_site.play.views import lobby


@starts_a_game
@lobby.post
def again(request: Request, game: Game) -> HttpResponse:
    if not (card := game.scorecard_of(request.visitor)):
        return redirect(game)  # It is not over.
    return redirect(_attempt(card, request.visitor, card.seat.name))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@starts_a_game
def challenge(request: Request, card_id: str) -> HttpResponse:
    """One link for all: their game for the challenger and for a friend, else an invitation."""
    card = Scorecard.objects.select_related("game").filter(pk=card_id).first()
    if card is None or card.score is None:
        return render(request, "trains_site/play/challenge_gone.html", status=404)
    if DailyEntry.is_secret(card.game.day, request.visitor):
        return keep_secret(request)
    if card.seat.owner == request.visitor:
        return redirect(card.game)
    if game := card.attempts.filter(host=request.visitor).order_by("created").first():
        return redirect(game)
    form = NameForm(request)
    if form.is_valid():
        game = _attempt(card, request.visitor, form.cleaned_data["name"])
        return names.remember(redirect(game), form.cleaned_data)
    context = {
        "form": form,
        "card": card,
        "map": card.game.config.map,
        "opponents": all_of(par.opponents(card).values()),
        "has_stand_ins": par.has_stand_ins(card),
    }
    return render(request, "trains_site/play/challenge.html", context)


@transaction.atomic
def _attempt(card: Scorecard, visitor: str, name: str) -> Game:
    """The visitor's unfinished game from this seat on this deal, or else a new one."""
    # With the card locked, the second click of a double click finds the first one's game.
    Scorecard.objects.select_for_update().filter(pk=card.pk).first()
    if game := card.attempts.filter(host=visitor, is_over=False).first():
        return game
    seats = [Seat(bot=strategy) for strategy in par.opponents(card).values()]
    seats.insert(card.number, Game.person(name, visitor))
    return Game.start(seats, rival=card, **same_deal(card.game))
