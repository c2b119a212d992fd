"""A visitor's games and challenges, for the history and the home page."""

from django.db.models import Avg, Count, Min, OuterRef, Q
from django.urls import reverse

from games.bulls_and_cows.models import Game, Puzzle, ReversedGame
from games.common.history import Entry, Source
from games.common.pages import Request
from games.common.phrases import joined, number, phrase, plural
from games.common.visitors import is_first_visit

NAME = phrase("Bulls and Cows")
IS_OVER = Q(cracked_in__isnull=False) | Q(gave_up=True) | Q(puzzle__closed=True)
# SQLite cannot search a JSON list, so this looks for four bulls in its text.
REVERSED_IS_OVER = Q(answers__icontains="[4, 0]") | ~Q(revealed="")


def sources(visitor: str, *, only_open: bool = False) -> list[Source]:
    games = Game.objects.filter(visitor=visitor).select_related("puzzle__room")
    reversed_games = ReversedGame.objects.filter(visitor=visitor)
    if only_open:
        games, reversed_games = games.exclude(IS_OVER), reversed_games.exclude(REVERSED_IS_OVER)
    # A subquery, since a join would count the players of every challenge, on the page or not.
    players = Game.objects.filter(puzzle=OuterRef("pk")).values("puzzle").annotate(n=Count("pk"))
    challenges = Puzzle.challenges().filter(setter=visitor).annotate(players=players.values("n"))
    return [Source(games, _game), Source(reversed_games, _reversed), Source(challenges, _challenge)]


def _game(game: Game) -> Entry:
    # A room's page shows only its latest round.
    own_page = reverse("bulls_and_cows:game", args=[game.pk])
    url = own_page if game.puzzle.closed else game.get_absolute_url()
    title = phrase("A secret in class") if game.room else str(game.puzzle)
    return Entry(game, NAME, url, title, game.standing, not game.is_over)


def _reversed(game: ReversedGame) -> Entry:
    count = len(game.guesses)
    if game.open_guess:
        standing = phrase("Guess %(number)s is waiting for your answer", number=count)
    elif game.waits_for_bot:
        standing = phrase("The bot is thinking")
    elif game.is_cracked:
        standing = plural("Cracked in %(count)s guess", "Cracked in %(count)s guesses", count=count)
    else:
        standing = phrase("No secret fits your answers")
    title = phrase("A bot guesses yours") if game.bot_id else phrase("SmartGuy guesses yours")
    is_open = bool(game.open_guess) or game.waits_for_bot
    return Entry(game, NAME, game.get_absolute_url(), title, standing, is_open)


def _challenge(puzzle: Puzzle) -> Entry:
    players = puzzle.players or 0  # type: ignore[attr-defined]
    title = puzzle.title or phrase("Your challenge")
    standing = plural("%(count)s player", "%(count)s players", count=players)
    return Entry(puzzle, NAME, puzzle.get_absolute_url(), title, standing, is_open=True)


def record(request: Request) -> dict[str, str]:
    """For the home page's card."""
    if is_first_visit(request):
        return {}
    games = Game.objects.filter(IS_OVER, visitor=request.visitor, puzzle__is_at_one_screen=False)
    totals = games.aggregate(
        finished=Count("pk"),
        wins=Count("cracked_in"),
        helped=Count("cracked_in", filter=~Q(helped_after=[])),
        best=Min("cracked_in"),
        average=Avg("cracked_in"),
    )
    if not totals["finished"]:
        return {}
    cracked = (
        phrase("Cracked %(wins)s of %(finished)s (%(helped)s with help)")
        if totals["helped"]
        else phrase("Cracked %(wins)s of %(finished)s")
    )
    parts = [cracked.fill(**totals)]
    if totals["wins"]:
        best, average = totals["best"], number(totals["average"], ".1f")
        # Translators: Numbers of guesses.
        parts.append(phrase("best %(best)s · average %(average)s", best=best, average=average))
    return {"record": joined(" · ", parts)}
