"""Sentences about how a game ended, which say "you" to the owner of the seat `own`."""

from django.utils.text import capfirst
from django.utils.translation import gettext

from games.common.matches.seats import Seat
from games.common.text import isolated, listing
from games.trains_site.play.models import Game


def outcome(game: Game, own: Seat | None) -> str:
    seats = sorted(game.seats[number] for number in game.winners)  # By name.
    winners = [_winner(game, seat, own) for seat in seats]
    if winners == ["you"]:
        return "You win!"
    text = f"{listing(winners) or 'Nobody'} {'share the win' if len(winners) > 1 else 'wins'}"
    starts_with_a_name = bool(winners) and winners[0] == isolated(seats[0].name)
    return text if starts_with_a_name else capfirst(text)


def resignations(game: Game, own: Seat | None) -> str:
    names = ["You"] if own and own.name in game.resigned else []
    names += [isolated(name) for name in game.resigned if not own or name != own.name]
    return f"{listing(names)} resigned." if names else ""


def departures(game: Game, own: Seat | None) -> str:
    """Who did not play a finished game to its end."""
    left = ["you" if seat == own else isolated(seat.name) for seat in game.seats if seat.left_by]
    replaced = f"A bot finished the game for {listing(left)}." if left else ""
    stand_in = f"{game.stand_in} finished the game for the bot." if game.bot_stopped else ""
    return " ".join(filter(None, [resignations(game, own), replaced, stand_in, _played_out(game)]))


def _played_out(game: Game) -> str:
    if game.was_finished_by_stand_in:
        text = gettext("With only one player left, %(bot)s played the remaining turns.")
        return text % {"bot": game.stand_in}
    if game.played_out_from is not None and game.people:
        return gettext("The last turns left no person a choice, so they played themselves.")
    return ""


def _winner(game: Game, seat: Seat, own: Seat | None) -> str:
    if seat.left_by:
        whose = "your" if seat == own else f"{isolated(seat.name)}’s"
        return f"the bot in {whose} seat"
    if game.is_replaced(seat):
        return f"the stand-in for {isolated(seat.name)}"
    return "you" if seat == own else isolated(seat.name)
