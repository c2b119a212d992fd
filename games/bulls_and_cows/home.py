"""What the home page says about one visitor's games."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Avg, Count, Min, Q, QuerySet
from django.template.defaultfilters import pluralize

from games.bulls_and_cows.models import Game, Puzzle, ReversedGame

MOST_LINKS_OF_A_KIND = 10
IS_OVER = Q(cracked_in__isnull=False) | Q(gave_up=True) | Q(puzzle__closed=True)


class Link(NamedTuple):
    url: str
    text: str
    time: datetime


class Summary(NamedTuple):
    record: str
    links: list[Link]


def summary(visitor: str) -> Summary:
    games = Game.objects.filter(visitor=visitor)
    links = [*_unfinished_games(games), *_reversed_games(visitor), *_challenges(visitor)]
    return Summary(_record(games), links)


def _record(games: QuerySet[Game]) -> str:
    totals = games.filter(IS_OVER, puzzle__is_at_one_screen=False).aggregate(
        finished=Count("pk"),
        wins=Count("cracked_in"),
        helped=Count("cracked_in", filter=~Q(helped_after=[])),
        best=Min("cracked_in"),
        average=Avg("cracked_in"),
    )
    parts = {
        "finished": "Cracked {wins} of {finished}",
        "helped": " ({helped} with help)",
        "wins": " · best {best} · average {average:.1f}",
    }
    return "".join(text.format(**totals) for count, text in parts.items() if totals[count])


def _unfinished_games(games: QuerySet[Game]) -> list[Link]:
    latest = games.exclude(IS_OVER).select_related("puzzle").order_by("-changed")
    return [
        Link(
            game.get_absolute_url(),
            f"{game.puzzle}: {game.standing}",
            game.changed,
        )
        for game in latest[:MOST_LINKS_OF_A_KIND]
    ]


def _reversed_games(visitor: str) -> list[Link]:
    latest = ReversedGame.objects.filter(visitor=visitor, revealed="").order_by("-changed")
    return [
        Link(
            game.get_absolute_url(),
            f"SmartGuy guesses yours: guess {len(game.guesses)}",
            game.changed,
        )
        for game in latest[:MOST_LINKS_OF_A_KIND]
        if not game.is_cracked
    ]


def _challenges(visitor: str) -> list[Link]:
    mine = Puzzle.challenges().filter(setter=visitor).annotate(players=Count("games"))
    return [
        Link(
            puzzle.get_absolute_url(),
            f"{puzzle.title or 'Your challenge'}: "
            f"{puzzle.players} player{pluralize(puzzle.players)}",
            puzzle.created,
        )
        for puzzle in mine.order_by("-created")[:MOST_LINKS_OF_A_KIND]
    ]
