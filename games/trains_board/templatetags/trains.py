from django import template

from games.trains.english import isolated
from games.trains.narration import narrate, narrate_ejection
from games.trains_board.board import drawing

register = template.Library()
for function in (drawing, isolated, narrate, narrate_ejection):
    register.filter(function.__name__, function)
