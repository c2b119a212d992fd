from functools import lru_cache

from django import template
from django.utils.safestring import SafeString, mark_safe

from games.tournaments.models import Tournament
from games.tournaments.scoresheet import scoresheet
from games.trains.drawing import draw_map
from games.trains.english import isolated
from games.trains.map import Map
from games.trains.narration import narrate, narrate_ejection, narrate_stop

register = template.Library()
for function in (isolated, narrate, narrate_ejection, narrate_stop, scoresheet):
    register.filter(function.__name__, function)


@register.filter
@lru_cache(maxsize=8)
def drawing(game_map: Map) -> SafeString:
    return mark_safe(draw_map(game_map))  # It escapes the cities' names.


@register.filter
def player_url(tournament: Tournament, name: str) -> str:
    return tournament.player_url(name)
