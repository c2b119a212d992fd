"""A visitor's game, as the history and the home page describe it."""

from django.utils.formats import date_format
from django.utils.translation import gettext

from games.common.history import Entry
from games.common.matches.seats import Seat
from games.common.phrases import all_of, joined, phrase
from games.common.text import isolated
from games.trains_site.play import wording
from games.trains_site.play.models import Game


def describe(visitor: str, game: Game) -> Entry:
    own = game.seat_owned_by(visitor)
    title = _title(game, own)
    is_open = not (game.is_over or (own and own.has_resigned))
    return Entry(
        game, phrase("Trains"), game.get_absolute_url(), title, _standing(game, own), is_open
    )


def _title(game: Game, own: Seat | None) -> str:
    if game.day and not game.rival_id:
        return gettext("Daily deal of %(day)s") % {"day": date_format(game.day)}
    others = [isolated(seat.name) for seat in game.seats if seat != own]
    if game.is_waiting:
        return phrase("With friends")
    return phrase("Against %(names)s", names=all_of(others))


def _standing(game: Game, own: Seat | None) -> str:
    if game.is_waiting:
        return phrase("Waiting for players")
    if game.is_over:
        return joined(
            " ", filter(None, [wording.resignations(game, own), wording.outcome(game, own)])
        )
    if own and own.has_resigned:
        return phrase("You resigned")
    return phrase("A bot is playing for you") if own and own.left_by else phrase("Under way")
