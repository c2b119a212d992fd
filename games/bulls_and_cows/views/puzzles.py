"""Secrets that several people play: the daily one, and a challenge sent by link."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.bulls_and_cows.daily import Statistics
from games.bulls_and_cows.forms import ChallengeForm, NameForm, TitleForm
from games.bulls_and_cows.models import Game, Puzzle
from games.common.limits import starts_a_game
from games.common.pages import Request, is_up_to_date, nothing_new, render_page
from games.common.refusal import Refusal
from games.common.visitors import remember_name, remembered_name


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@starts_a_game
def daily(request: Request) -> HttpResponse:
    today = timezone.localdate()
    if request.method == "POST":
        # The day's first player draws it at random, so nothing can foretell it.
        puzzle, _ = Puzzle.objects.get_or_create(day=today)
        return redirect(puzzle.game_for(request.visitor))
    if game := Game.objects.filter(puzzle__day=today, visitor=request.visitor).first():
        return redirect(game)
    statistics = Statistics(request.visitor, today)
    return render(request, "bulls_and_cows/daily.html", {"statistics": statistics})


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def new_challenge(request: Request) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = ChallengeForm(data, initial={"name": remembered_name(request)})
    if not form.is_valid():
        return render(request, "bulls_and_cows/new_challenge.html", {"form": form})
    response = redirect(form.save(request.visitor))
    remember_name(response, form.cleaned_data["name"])
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@starts_a_game
def challenge(request: Request, puzzle_id: str) -> HttpResponse:
    """One link for all: results for the setter, their game for a player, else an invitation."""
    puzzle = get_object_or_404(Puzzle.challenges(), pk=puzzle_id)
    if request.visitor == puzzle.setter:
        return show_results(request, puzzle)
    if game := puzzle.games.filter(visitor=request.visitor).first():
        return redirect(game)
    return invite(request, puzzle)


@require_http_methods(["GET", "HEAD", "POST"])
def rename(request: Request, puzzle_id: str) -> HttpResponse:
    puzzle = own_challenge(request, puzzle_id)
    data = request.POST if request.method == "POST" else None
    form = TitleForm(data, initial={"title": puzzle.title})
    if not form.is_valid():
        return render(request, "bulls_and_cows/rename.html", {"puzzle": puzzle, "form": form})
    puzzle.title = form.cleaned_data["title"]
    puzzle.save(update_fields=["title"])
    return redirect(puzzle)


@require_http_methods(["GET", "HEAD", "POST"])
def remove(request: Request, puzzle_id: str) -> HttpResponse:
    puzzle = own_challenge(request, puzzle_id)
    if request.method != "POST":
        return render(request, "bulls_and_cows/remove.html", {"puzzle": puzzle})
    puzzle.withdraw()
    messages.success(request, gettext("The challenge is removed."))
    return redirect("bulls_and_cows:start")


def own_challenge(request: Request, puzzle_id: str) -> Puzzle:
    puzzle = get_object_or_404(Puzzle.challenges(), pk=puzzle_id)
    if request.visitor != puzzle.setter:
        raise PermissionDenied(gettext("Only whoever set this challenge may change it."))
    return puzzle


def invite(request: Request, puzzle: Puzzle) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = NameForm(data, initial={"name": remembered_name(request)})
    if form.is_valid():
        try:
            response = redirect(puzzle.admit(request.visitor, form.cleaned_data["name"]))
        except Refusal as refusal:
            form.add_error("name", str(refusal))
        else:
            remember_name(response, form.cleaned_data["name"])
            return response
    context = {"puzzle": puzzle, "form": form}
    return render_page(request, "bulls_and_cows/invitation.html", "fields", context)


def show_results(request: Request, puzzle: Puzzle) -> HttpResponse:
    games = list(puzzle.games.order_by("created"))
    version = sum(game.version + 1 for game in games)
    if is_up_to_date(request, version):
        return nothing_new()
    context = {
        "puzzle": puzzle,
        "games": sorted(games, key=lambda game: (not game.won, game.won and len(game.guesses))),
        "latest": max(games, key=lambda game: game.changed, default=None),
        "version": version,
    }
    return render_page(request, "bulls_and_cows/challenge.html", "results", context)
