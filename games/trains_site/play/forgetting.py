"""Erases a visitor's games. Friends keep the game, with a bot in the seat and the name gone."""

from itertools import count

from django.db import transaction
from django.db.models import Exists, OuterRef

from games.common.forgetting import FORMER_PLAYER, delete
from games.common.names import fold
from games.trains.events import Began, Ended, Event, LastRound, Ranked
from games.trains.storage import stored_table
from games.trains_site.play import bots
from games.trains_site.play.models import Game, Member, Seat


def forget(visitor: str) -> None:
    games = Game.objects.filter(members__visitor=visitor)
    friends = Member.objects.filter(game=OuterRef("pk")).exclude(visitor=visitor)
    for pk in games.filter(Exists(friends)).values_list("pk", flat=True):
        leave(pk, visitor)
    delete(games.filter(~Exists(friends)).only("version"))


@transaction.atomic
def leave(pk: str, visitor: str) -> None:
    game = Game.objects.select_for_update().filter(pk=pk).first()
    if game is None or not (own := game.seat_owned_by(visitor)):
        return
    friends = [seat.owner for seat in game.seats if seat.owner and seat != own]
    if not friends:  # They have left meanwhile, so the game is deleted with the others.
        return
    game.members.filter(visitor=visitor).delete()
    if game.host == visitor:
        game.change(host=friends[0])
    if game.is_waiting:
        game.change(seats_data=[Seat() if seat == own else seat for seat in game.seats])
    else:
        _hand_to_a_bot(game, own)


def _hand_to_a_bot(game: Game, own: Seat) -> None:
    seats, table = game.seats, stored_table.from_bytes(game.log_data)
    number, taken = seats.index(own), {fold(seat.name) for seat in seats}
    choices = (f"{FORMER_PLAYER} {n}" if n > 1 else FORMER_PLAYER for n in count(1))
    new_name = next(name for name in choices if fold(name) not in taken)
    names = {seat.name: seat.name for seat in seats} | {own.name: new_name}
    seats[number] = Seat(new_name, strategy=bots.STAND_IN)
    table = table._replace(
        seats=tuple(names[name] for name in table.seats),
        events=tuple(_renamed(event, names) for event in table.events),
    )
    winners = table.winners if game.is_over else []
    game.change(seats_data=seats, log_data=stored_table.to_bytes(table), winners=winners)
    if not game.is_over:
        game.give_to_bot(number)  # It moves at once if it is its turn.


def _renamed(event: Event, names: dict[str, str]) -> Event:
    match event:
        case Began(players):
            return event._replace(players=tuple(names[name] for name in players))
        case LastRound(player, movers):
            return LastRound(names[player], tuple(names[name] for name in movers))
        case Ranked(ranks):
            return Ranked(tuple(tuple(sorted(names[name] for name in rank)) for rank in ranks))
        case Ended():
            return event
    return event._replace(player=names[event.player])
