"""Sentences about how a game ended, which say "you" to the owner of the seat `own`."""

from django.utils.text import capfirst

from games.common.matches.seats import Seat
from games.common.phrases import all_of, joined, phrase, plural, translated
from games.common.text import isolated
from games.trains_site.play.models import Game


def outcome(game: Game, own: Seat | None) -> str:
    seats = sorted(game.seats[number] for number in game.winners)  # By name.
    if len(seats) < 2:
        return _wins(game, seats[0], own) if seats else phrase("Nobody wins")
    others = [_winner(game, seat, own) for seat in seats if seat != own or game.is_replaced(seat)]
    if len(others) < len(seats):
        return phrase("You share the win with %(names)s", names=all_of(others))
    text = phrase("%(names)s share the win", names=all_of(others))
    return capfirst(translated(text)) if game.is_replaced(seats[0]) else text


def ending(game: Game) -> str:
    """In place of the log's last line, which does not know who won as a bot."""
    return joined("", [outcome(game, own=None), "."])


def resignations(game: Game, own: Seat | None) -> str:
    others = [isolated(name) for name in game.resigned if not own or name != own.name]
    if not others:
        return phrase("You resigned.") if game.resigned else ""
    if len(others) < len(game.resigned):
        text = plural("You resigned, as did %(names)s.", "You resigned, as did %(names)s.")
    else:
        text = plural("%(names)s resigned.", "%(names)s resigned.")
    return text.fill(names=all_of(others), count=len(others))


def departures(game: Game, own: Seat | None) -> str:
    """Who did not play a finished game to its end."""
    sentences = [resignations(game, own)]
    if own and own.left_by:
        sentences.append(phrase("A bot finished the game for you."))
    if left := [isolated(seat.name) for seat in game.seats if seat.left_by and seat != own]:
        sentences.append(phrase("A bot finished the game for %(names)s.", names=all_of(left)))
    if game.bot_stopped:
        sentences.append(phrase("%(bot)s finished the game for the bot.", bot=game.stand_in))
    return joined(" ", filter(None, [*sentences, _played_out(game)]))


def _played_out(game: Game) -> str:
    if game.was_finished_by_stand_in:
        text = phrase("With only one player left, %(bot)s played the remaining turns.")
        return text.fill(bot=game.stand_in)
    if game.played_out_from is not None and game.people:
        return phrase("The last turns left no person a choice, so they played themselves.")
    return ""


def _wins(game: Game, seat: Seat, own: Seat | None) -> str:
    name = isolated(seat.name)
    if seat.left_by and seat == own:
        return phrase("The bot in your seat wins")
    if seat.left_by:
        return phrase("The bot in %(name)s’s seat wins", name=name)
    if game.is_replaced(seat):
        return phrase("The stand-in for %(name)s wins", name=name)
    return phrase("You win!") if seat == own else phrase("%(name)s wins", name=name)


def _winner(game: Game, seat: Seat, own: Seat | None) -> str:
    """One of several."""
    name = isolated(seat.name)
    if seat.left_by and seat == own:
        # Translators: In a list of those who share the win.
        return phrase("the bot in your seat")
    if seat.left_by:
        # Translators: In a list of those who share the win.
        return phrase("the bot in %(name)s’s seat", name=name)
    # Translators: In a list of those who share the win.
    return phrase("the stand-in for %(name)s", name=name) if game.is_replaced(seat) else name
