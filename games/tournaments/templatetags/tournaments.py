from django import template

from games.tournaments.access import may_download
from games.tournaments.models import Tournament
from games.tournaments.scoresheet import scoresheet
from games.trains.league.rounding import percent
from games.trains.narration import narrate_stop

register = template.Library()
for function in (may_download, narrate_stop, percent, scoresheet, Tournament.player_url):
    register.filter(function.__name__, function)
