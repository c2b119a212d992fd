"""Gives one visitor's seats to another."""

from games.common.forgetting import BATCH, signal_rows
from games.trains_site.play import bots, forgetting
from games.trains_site.play.models import Game, Member, Seat


def merge(old: str, new: str) -> None:
    def merged(visitor: str) -> str:
        return new if visitor == old else visitor

    games = Game.objects.select_for_update(of=["self"]).filter(members__visitor=old)
    for game in games.filter(members__visitor=new):
        _give_up_one_seat(game, [new, old])
    moved = list(games.only("seats_data", "version"))
    for game in moved:
        game.version += 1  # A move that is on its way would write the old seats back.
        game.seats_data = [
            seat._replace(visitor=merged(seat.visitor), left_by=merged(seat.left_by))
            for seat in game.seats
        ]
    Game.objects.bulk_update(moved, ["seats_data", "version"], batch_size=BATCH)
    Game.objects.filter(host=old).update(host=new)
    Member.objects.filter(visitor=old).update(visitor=new)
    signal_rows(moved)


def _give_up_one_seat(game: Game, visitors: list[str]) -> None:
    """Hands are secret, so a visitor has one seat at a table. A bot takes the other."""
    seats = game.seats
    own = [seat for visitor in visitors for seat in seats if seat.owner == visitor]
    _, spare = sorted(own, key=lambda seat: not _has_won_or_plays_on(game, seat))
    if game.is_waiting or any(seat.owner for seat in seats if seat not in own):
        # The game will outlast "Forget me", which finds a name only in the visitor's own seat.
        forgetting.leave(game.pk, spare.owner)
        return
    game.members.filter(visitor=spare.owner).delete()
    number = seats.index(spare)
    seats[number] = Seat(spare.name, strategy=bots.STAND_IN)
    game.change(seats_data=seats)
    if not game.is_over:
        game.give_to_bot(number)  # It moves at once if it is its turn.


def _has_won_or_plays_on(game: Game, seat: Seat) -> bool:
    if game.is_waiting or not seat.visitor:
        return False
    return seat.name in game.winners if game.is_over else bool(game.position.seat(seat.name))
