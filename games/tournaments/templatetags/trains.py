from functools import lru_cache

from django import template
from django.utils.safestring import SafeString, mark_safe

from games.trains.drawing import draw_map
from games.trains.map import Map

register = template.Library()


@register.filter
@lru_cache(maxsize=8)
def drawing(game_map: Map) -> SafeString:
    return mark_safe(draw_map(game_map))  # It escapes the cities' names.
