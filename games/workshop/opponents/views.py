from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.common.limits import RateLimit, starts_a_game
from games.common.matches import names
from games.common.pages import Request
from games.common.phrases import translated
from games.common.refusal import Refusal
from games.workshop.opponents.models import Opponent, game_models
from games.workshop.opponents.starting import own_bot

NEW_LINKS = RateLimit("links to bots", per_visitor=100, per_address=2000)


@require_POST
@starts_a_game
def play(request: Request, slug: str) -> HttpResponse:
    return _with_own_bot(request, slug, is_shared=False)


@require_POST
@NEW_LINKS.counts_posts
def share(request: Request, slug: str) -> HttpResponse:
    return _with_own_bot(request, slug, is_shared=True)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@starts_a_game
def link(request: Request, link_id: str) -> HttpResponse:
    if not (bot := Opponent.objects.filter(pk=link_id, is_shared=True).first()):
        return render(request, "workshop/opponents/gone.html", status=404)
    is_switched_off = not bot.may_run
    if request.method == "POST" and not is_switched_off:
        return start(request, bot)
    context = {
        "bot": bot,
        "button": game_models()[bot.exercise_slug].bot_button,
        "is_author": bot.author == request.visitor,
        "is_switched_off": is_switched_off,
    }
    return render(request, "workshop/opponents/link.html", context)


@require_POST
def withdraw(request: Request, link_id: str) -> HttpResponse:
    """The copy stays, for the games that have begun and for a second click."""
    bot = get_object_or_404(Opponent, pk=link_id)
    if bot.author != request.visitor:
        raise PermissionDenied(gettext("Only the bot’s author can withdraw its link."))
    if Opponent.links(bot.author).filter(pk=bot.pk).update(is_shared=False):
        messages.success(
            request, gettext("The link is withdrawn. Games that have begun can be finished.")
        )
    return redirect("workshop:editor", bot.exercise_slug)


def _with_own_bot(request: Request, slug: str, *, is_shared: bool) -> HttpResponse:
    if slug not in game_models():
        raise Http404
    try:
        bot = own_bot(request, slug, is_shared=is_shared)
    except Refusal as refusal:
        messages.error(request, translated(refusal))
        return redirect("workshop:editor", slug)
    return redirect(bot) if is_shared else start(request, bot)


def start(request: Request, bot: Opponent) -> HttpResponse:
    name = names.filled_in(request)["name"]
    return redirect(game_models()[bot.exercise_slug].start_against(bot, request.visitor, name))
