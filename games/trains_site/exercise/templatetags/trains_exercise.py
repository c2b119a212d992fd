from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import pgettext
from msgspec import convert

from games.common.text import isolated
from games.trains.map import Connection, Map
from games.trains.storage import stored_inputs, stored_table
from games.trains_site.board.board import board
from games.trains_site.board.replay import Replay
from games.trains_site.board.replay_page import stage_context
from games.trains_site.exercise.evidence import Evidence
from games.trains_site.exercise.names import player_name, with_names
from games.trains_site.exercise.trials import YOU
from games.trains_site.exercise.views import turns_context
from games.trains_site.maps.gallery import EUROPE, GALLERY
from games.workshop.models import Run
from games.workshop.trial import Outcome

register = template.Library()
register.filter(player_name)


@register.simple_tag(takes_context=True)
def replay_beside(context: template.RequestContext, run: Run, game: Outcome) -> SafeString:
    """It opens at the bot's ejection, or else at the result. Empty if the page has it already."""
    if context.request.headers.get("Shown-Replay") == run.key:
        return SafeString()
    game_map = stored_inputs.map_from_bytes(run.options["map"])
    table = with_names(stored_table.from_bytes(game.data))
    replay = Replay(game_map, table.seats, table.events)
    step = replay.step_of_ejection(YOU) or len(replay.frames) - 1
    path = reverse("trains_exercise:replay", args=[run.key])
    stage = stage_context(context.request, game_map, replay, step, path)
    values = stage | turns_context(table, game, step)
    return render_to_string("trains_site/exercise/try.html#replay", values)


@register.simple_tag(takes_context=True)
def evidence_board(context: template.RequestContext, stored: object) -> SafeString:
    """The board, with the bot's destinations and longest path, and each player's points."""
    evidence = convert(stored, Evidence)
    game_map = GALLERY[evidence.map].map
    seat_of = {each: seat for seat, owned in enumerate(evidence.owned) for each in owned}
    yours = next((scored for scored in evidence.scores if scored.player == YOU), None)
    if yours:
        path, destinations = yours.longest_path, [each.destination for each in yours.destinations]
    else:
        path, destinations = (), [*evidence.seen.destinations] if evidence.seen else []
    ends = {city for destination in destinations for city in destination}
    connections = list(enumerate(game_map.connections))
    values: dict[str, Any] = {
        "evidence": evidence,
        "scores": [(evidence.seats.index(scored.player), scored) for scored in evidence.scores],
        "map": board(
            context.request,
            game_map,
            owners={index: seat_of[each] for index, each in connections if each in seat_of},
            highlighted=[index for index, each in connections if each in path],
            marked=[index for index, city in enumerate(game_map.cities) if city.name in ends],
        ),
    }
    return render_to_string("trains_site/exercise/exercise.html#board", values)


@register.filter
def listed(connections: Sequence[Connection]) -> str:
    """Not a template's loop, since a replay lists about a thousand."""
    if not connections:
        return pgettext("no connections", "none")
    return SafeString("; ".join(map(_described, connections)))


@lru_cache(maxsize=1024)
def _described(connection: Connection) -> SafeString:
    first, second = isolated(connection.first), isolated(connection.second)
    return format_html(
        "{} – {} ({} <code>{}</code>)", first, second, connection.length, connection.colour
    )


@register.simple_tag
def card_map() -> Map:
    return EUROPE.map
