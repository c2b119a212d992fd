"""A visitor's games, for the history and the home page."""

from functools import partial

from games.common.history import Entry, Source
from games.common.text import isolated, listing
from games.trains_tables.display import outcome
from games.trains_tables.models import Game


def sources(visitor: str, *, only_open: bool = False) -> list[Source]:
    games = Game.objects.filter(members__visitor=visitor).defer("map_data", "deck", "destinations")
    return [
        Source(games.filter(is_over=False) if only_open else games, partial(_describe, visitor))
    ]


def _describe(visitor: str, game: Game) -> Entry:
    own = game.seat_owned_by(visitor)
    if game.is_waiting:
        title, standing = "With friends", "Waiting for players"
    else:
        title = f"Against {listing([isolated(seat.name) for seat in game.seats if seat != own])}"
        standing = outcome(game.winners, own.name if own else None) if game.is_over else "Under way"
    return Entry(game, "Trains", game.get_absolute_url(), title, standing, not game.is_over)
