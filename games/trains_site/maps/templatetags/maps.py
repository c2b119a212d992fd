from django import template

from games.trains.map import Map
from games.trains_site.maps.advice import Advice, advise

register = template.Library()


@register.inclusion_tag("trains_site/maps/advice.html")
def map_advice(game_map: Map) -> dict[str, Advice]:
    """How many players the map suits, and what is wrong with it."""
    return {"advice": advise(game_map)}
