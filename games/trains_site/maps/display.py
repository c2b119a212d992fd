"""What the pages show of a map."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.common.phrases import phrase, translated
from games.trains.drawing.sheet import draw_sheet
from games.trains.drawing.words import translate_drawing
from games.trains.map import Destinations, Map
from games.trains.rules import destinations_needed
from games.trains_site.board import drawings
from games.trains_site.board.grounds import Pins
from games.trains_site.maps.advice import advise
from games.trains_site.maps.models import OwnMap


def picture(game_map: Map, pins: Pins) -> SafeString:
    """As a game shows it. A big map is sketched, so that no visitor's edits keep a worker busy."""
    if drawings.is_small(game_map):
        return mark_safe(
            translate_drawing(drawings.draw_small(game_map, pins, "picture"), game_map)
        )
    return _sheet(game_map, pins)


def too_big_to_play(game_map: Map) -> str:
    """Why people cannot play on the map, or "" if they can."""
    if drawings.is_small(game_map):
        return ""
    return phrase(
        "People play on maps of up to %(most_cities)s cities and %(most_connections)s connections. "
        "This one has %(cities)s and %(connections)s.",
        most_cities=drawings.SMALL_CITIES,
        most_connections=drawings.SMALL_CONNECTIONS,
        cities=len(game_map.cities),
        connections=len(game_map.connections),
    )


def trial(game_map: Map) -> dict[str, Any]:
    """What "Try it" needs: the opponents, or why there can be no game."""
    obstacle = too_big_to_play(game_map)
    if len(Destinations(game_map)) < destinations_needed(2):
        obstacle = phrase("A game needs at least 5 cities that are joined together.")
    opponents = ["Buy-Now", "Planner"] if advise(game_map).players.stop > 3 else ["Planner"]
    return {"opponents": opponents, "obstacle": obstacle}


def editor_state(own: OwnMap) -> dict[str, Any]:
    """All that an edit can change, in two parts: data for the editor's script, and markup."""
    game_map = own.map
    attempt = trial(game_map)
    data = {
        "version": own.version,
        "title": translated(own.title),
        "map": game_map._asdict(),
        "undo": own.can_undo,
        "redo": own.can_redo,
        "obstacle": translated(attempt["obstacle"]),
    }
    advice = render_to_string(
        "trains_site/maps/verdict.html", {"game_map": game_map, "trial": attempt}
    )
    part = format_html('<div id="advice">{}</div>', advice)
    return {"data": data, "board": _sheet(game_map, own.pins), "advice": part}


def _sheet(game_map: Map, pins: Pins) -> SafeString:
    svg = draw_sheet(game_map, pins, sketched=not drawings.is_small(game_map))
    return mark_safe(translate_drawing(svg, game_map))  # It escapes the cities' names.
