from django import template

from games.maps.advice import Advice, advise
from games.trains.map import Map

register = template.Library()


@register.inclusion_tag("maps/advice.html")
def map_advice(game_map: Map) -> dict[str, Advice]:
    """How many players the map suits, and what is wrong with it."""
    return {"advice": advise(game_map)}
