"""What the home page says about one visitor's games."""

from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from django.db.models import Count
from django.template.defaultfilters import pluralize

from games.bulls_and_cows.models import Game, Puzzle, ReversedGame

MOST_LINKS_OF_A_KIND = 10


class Link(NamedTuple):
    url: str
    text: str
    time: datetime


class Summary(NamedTuple):
    record: str
    links: list[Link]


def summary(visitor: str) -> Summary:
    games = Game.objects.filter(visitor=visitor).select_related("puzzle").order_by("-changed")
    unfinished = [
        Link(
            game.puzzle.hosted_at or game.get_absolute_url(),
            f"{game.puzzle}: {game.standing}",
            game.changed,
        )
        for game in games
        if not game.is_over
    ]
    kinds = [unfinished, _reversed_games(visitor), _challenges(visitor)]
    return Summary(
        _record([game for game in games if game.is_over]),
        [link for links in kinds for link in links[:MOST_LINKS_OF_A_KIND]],
    )


def _record(finished: list[Game]) -> str:
    if not finished:
        return ""
    wins = [game for game in finished if game.won]
    record = f"Cracked {len(wins)} of {len(finished)}"
    if helped := sum(bool(game.helped_after) for game in wins):
        record += f" ({helped} with help)"
    if counts := [len(game.guesses) for game in wins]:
        record += f" · best {min(counts)} · average {fmean(counts):.1f}"
    return record


def _reversed_games(visitor: str) -> list[Link]:
    return [
        Link(
            game.get_absolute_url(),
            f"SmartGuy guesses yours: guess {len(game.guesses)}",
            game.changed,
        )
        for game in ReversedGame.objects.filter(visitor=visitor, revealed="").order_by("-changed")
        if not game.is_cracked
    ]


def _challenges(visitor: str) -> list[Link]:
    mine = Puzzle.challenges().filter(setter=visitor).annotate(players=Count("games"))
    return [
        Link(
            puzzle.get_absolute_url(),
            f"Your challenge: {puzzle.players} player{pluralize(puzzle.players)}",
            puzzle.created,
        )
        for puzzle in mine.order_by("-created")
    ]
