"""What the home page shows of a visitor's games of Trains."""

from games.common.pages import Request
from games.common.visitors import remembered_name
from games.trains.english import isolated, listing
from games.trains_tables import maps
from games.trains_tables.display import outcome
from games.trains_tables.forms import DEFAULT_NAME, DEFAULT_OPPONENTS
from games.trains_tables.models import Game

MOST_LISTED = 5


def summary(request: Request) -> dict[str, object]:
    """What `trains_tables/home_card.html` needs, as `trains`."""
    return {
        "map": maps.europe(),
        "name": remembered_name(request) or DEFAULT_NAME,
        "opponents": DEFAULT_OPPONENTS,
        "games": latest_games(request.visitor),
    }


def latest_games(visitor: str) -> list[tuple[Game, str]]:
    """Each with its title, the unfinished first."""
    games = Game.objects.filter(members__visitor=visitor).order_by("is_over", "-changed")
    light = games.defer("map_data", "deck", "destinations")
    return [(game, title(game, visitor)) for game in light[:MOST_LISTED]]


def title(game: Game, visitor: str) -> str:
    if game.is_waiting:
        return "Waiting for friends"
    own = game.seat_of(visitor)
    if game.is_over:
        return f"Finished: {outcome(game.winners, own.name if own else None)}"
    return f"Against {listing([isolated(seat.name) for seat in game.seats if seat != own])}"
