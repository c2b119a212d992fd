"""Words of help: a rule at the moment that it matters, and Planner's hint."""

from typing import NamedTuple, cast

from django.utils.translation import gettext

from games.common.phrases import all_of, phrase, plural
from games.common.text import isolated
from games.trains import rules
from games.trains.colours import COLOUR_NAMES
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
        return phrase(
            "Last round! %(name)s is almost out of rails, so everyone else has one more turn.",
            name=name,
        )
    if position.cards_left < rules.DRAWN_CARDS:
        return phrase(
            "The deck is empty. The game ends when a whole round goes by with nothing taken."
        )
    if lowest := saving.nearly_out(game.config.map, position):
        return plural(
            "The end is near: %(name)s has %(count)s rail left.",
            "The end is near: %(name)s has %(count)s rails left.",
            name=isolated(lowest.name),
            count=lowest.rails,
        )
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
        return phrase(
            "Join a destination’s cities with your own track for +%(points)s points. "
            "If you fail, it is −%(points)s.",
            points=DESTINATION_POINTS,
        )
    own = rules.player_state(game.position, name).acquired
    has_just_built = bool(own) and isinstance(bots.last_move_of(name, game.log), Acquired)
    if not own and can_afford:
        return phrase(
            "You can pay for the bright track. Tap it to see its price, and again to take it."
        )
    if not own:
        return gettext(
            "Each segment costs one card of its colour. Draw, or tap a track to save up for it."
        )
    after_building = [
        phrase("Each segment scores 1 point, and only one player can own a connection."),
        phrase(
            "Segments use up rails too. Below %(rails)s rails, the last round begins.",
            rails=rules.LOW_RAILS,
        ),
        phrase(
            "The longest path that visits no city twice scores +%(points)s at the end.",
            points=LONGEST_PATH_POINTS,
        ),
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
        text = phrase("Keep %(destinations)s: they are cheap to join, with ways round.")
        return Hint(text.fill(destinations=all_of(map(between, kept))), [], None, kept)
    state = rules.player_state(position, position.seats[0].name)
    action, route = planner.play(state), planner.route(state)
    if isinstance(action, Connection):
        return Hint(_why_take(action, route, state), route, action)
    can_draw = position.cards_left >= rules.DRAWN_CARDS
    return Hint(_why_wait(route, state, can_draw=can_draw), route)


def _why_take(connection: Connection, route: list[Connection], state: PlayerState) -> str:
    gain = 0
    if connection in route:
        text = phrase(
            "Take %(connection)s in %(colour)s: it is on the best route to your destinations."
        )
    elif gain := _path_gain(connection, state):
        text = phrase(
            "Take %(connection)s in %(colour)s: it scores %(points)s, "
            "and adds %(gain)s to your longest path."
        )
    else:
        text = phrase(
            "Take %(connection)s in %(colour)s: it scores %(points)s "
            "with cards that your destinations can spare."
        )
    colour, points = COLOUR_NAMES[connection.colour], connection.length
    return text.fill(connection=between(connection), colour=colour, points=points, gain=gain)


def _path_gain(connection: Connection, state: PlayerState) -> int:
    before = segments(longest_path(state.acquired))
    return segments(longest_path([*state.acquired, connection])) - before


def _why_wait(route: list[Connection], state: PlayerState, *, can_draw: bool) -> str:
    if not route:
        if can_draw:
            return phrase("Draw: nothing that you can pay for is worth a turn yet.")
        return phrase("Pass: nothing that you can pay for is worth a turn yet.")
    if can_draw:
        text = plural(
            "Draw: your best route is marked, and %(connection)s needs "
            "%(count)s more %(colour)s card.",
            "Draw: your best route is marked, and %(connection)s needs "
            "%(count)s more %(colour)s cards.",
        )
    else:
        text = plural(
            "Pass: your best route is marked, and %(connection)s needs "
            "%(count)s more %(colour)s card.",
            "Pass: your best route is marked, and %(connection)s needs "
            "%(count)s more %(colour)s cards.",
        )
    nearest = min(route, key=lambda each: each.length - state.cards.of(each.colour))
    lacking = nearest.length - state.cards.of(nearest.colour)
    return text.fill(
        connection=between(nearest), colour=COLOUR_NAMES[nearest.colour], count=lacking
    )
