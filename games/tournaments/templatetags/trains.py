from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.tournaments import drawings
from games.tournaments.models import Tournament
from games.tournaments.scoresheet import scoresheet
from games.trains.english import isolated
from games.trains.map import Map
from games.trains.narration import narrate, narrate_ejection, narrate_stop

register = template.Library()
for function in (isolated, narrate, narrate_ejection, narrate_stop, scoresheet):
    register.filter(function.__name__, function)


@register.filter
def drawing(game_map: Map, kind: drawings.Kind = "picture") -> SafeString:
    """The map, or a note that waits for it."""
    svg = drawings.svg(game_map, kind)
    if isinstance(svg, str):
        return mark_safe(svg)  # The drawing escapes the cities' names.
    return render_to_string("tournaments/awaited_map.html", {"drawing": svg, "kind": kind})


@register.filter
def player_url(tournament: Tournament, name: str) -> str:
    return tournament.player_url(name)
