"""Words of help: a rule at the moment that it matters, and Planner's hint."""

from typing import NamedTuple, cast

from django.utils.translation import gettext

from games.common.text import counted, isolated
from games.trains import rules
from games.trains.events import Acquired, LastRound
from games.trains.map import Connection, Destination, Map, segments
from games.trains.player import PlayerState
from games.trains.scoring import DESTINATION_POINTS, LONGEST_PATH_POINTS, longest_path
from games.trains.strategies.planner import Planner
from games.trains_site.maps.advice import advise
from games.trains_site.play import bots, saving
from games.trains_site.play.models import Game


class Hint(NamedTuple):
    text: str
    route: list[Connection]  # What Planner means to build.
    connection: Connection | None = None
    destinations: tuple[Destination, ...] = ()


def between(cities: Connection | Destination) -> str:
    return f"{isolated(cities.first)} – {isolated(cities.second)}"


def warning(game: Game) -> str:
    """What everyone must know just now."""
    position = game.position
    if position.phase == "set-up":
        return crowding(game.config.map, len(game.seats))
    if position.phase != "turns":
        return ""
    if position.turns_left is not None:
        name = isolated(next(event.player for event in game.log if isinstance(event, LastRound)))
        return f"Last round! {name} is almost out of rails, so everyone else has one more turn."
    if position.cards_left < rules.DRAWN_CARDS:
        return "The deck is empty. The game ends when a whole round goes by with nothing taken."
    if lowest := saving.nearly_out(game.config.map, position):
        return f"The end is near: {isolated(lowest.name)} has {lowest.rails} rails left."
    return ""


def crowding(game_map: Map, players: int) -> str:
    """A word for a table that is too large for its map."""
    if players == 2:
        return ""
    most = max(advise(game_map).players, default=2)
    text = gettext(
        "This map suits up to %(most)d players. With %(players)d, many destinations will fail."
    )
    return text % {"most": most, "players": players} if players > most else ""


def tip(game: Game, name: str, can_afford: bool) -> str:
    """For a first game: the rule that has just come up for this player, if any."""
    if game.position.phase == "set-up":
        return (
            f"Join a destination’s cities with your own track for +{DESTINATION_POINTS} points. "
            f"If you fail, it is −{DESTINATION_POINTS}."
        )
    own = rules.player_state(game.position, name).acquired
    has_just_built = bool(own) and isinstance(bots.last_move_of(name, game.log), Acquired)
    if not own and can_afford:
        return "You can pay for the bright track. Tap it to see its price, and again to take it."
    if not own:
        return gettext(
            "Each segment costs one card of its colour. Draw, or tap a track to save up for it."
        )
    after_building = [
        "Each segment scores 1 point, and only one player can own a connection.",
        f"Segments use up rails too. Below {rules.LOW_RAILS} rails, the last round begins.",
        f"The longest path that visits no city twice scores +{LONGEST_PATH_POINTS} at the end.",
    ]
    return (
        after_building[len(own) - 1] if has_just_built and len(own) <= len(after_building) else ""
    )


def hint(game: Game) -> Hint:
    """Planner's answer to the pending question. It sees only what that player may know."""
    config, position = game.config, game.position
    planner = cast(Planner, bots.recall("Planner", config, position, game.log))
    if position.phase == "set-up":
        kept = tuple(planner.keep(sorted(rules.offered_destinations(config, position))))
        names = " and ".join(map(between, kept))
        return Hint(f"Keep {names}: they are cheap to join, with ways round.", [], None, kept)
    state = rules.player_state(position, position.seats[0].name)
    action, route = planner.play(state), planner.route(state)
    if isinstance(action, Connection):
        reason = _why_take(action, route, state)
        return Hint(f"Take {between(action)} in {action.colour}: {reason}.", route, action)
    verb = "Draw" if position.cards_left >= rules.DRAWN_CARDS else "Pass"
    return Hint(f"{verb}: {_why_draw(route, state)}.", route)


def _why_take(connection: Connection, route: list[Connection], state: PlayerState) -> str:
    if connection in route:
        return "it is on the best route to your destinations"
    before = segments(longest_path(state.acquired))
    if gain := segments(longest_path([*state.acquired, connection])) - before:
        return f"it scores {connection.length}, and adds {gain} to your longest path"
    return f"it scores {connection.length} with cards that your destinations can spare"


def _why_draw(route: list[Connection], state: PlayerState) -> str:
    if not route:
        return "nothing that you can pay for is worth a turn yet"
    nearest = min(route, key=lambda each: each.length - state.cards.of(each.colour))
    lacking = counted(
        nearest.length - state.cards.of(nearest.colour), f"more {nearest.colour} card"
    )
    return f"your best route is marked, and {between(nearest)} needs {lacking}"
