from django import template
from django.utils.safestring import SafeString

from games.common.text import isolated
from games.trains.colours import COLOUR_LETTERS, COLOUR_NAMES
from games.trains.map import Map
from games.trains.narration import narrate, narrate_ejection
from games.trains.wording import rule_broken
from games.trains_site.board import board

register = template.Library()
for function in (isolated, narrate, narrate_ejection, rule_broken):
    register.filter(function.__name__, function)
register.filter("colour_name", lambda colour: COLOUR_NAMES[colour])
register.filter("colour_letter", lambda colour: COLOUR_LETTERS[colour])


@register.simple_tag(takes_context=True)
def drawing(context: template.RequestContext, game_map: Map) -> SafeString:
    return board.drawing(context.request, game_map)
