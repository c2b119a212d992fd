from django import template

from games.trains.league.rounding import percent
from games.trains.narration import narrate_stop
from games.trains_site.tournaments.access import may_download
from games.trains_site.tournaments.knockout.scoresheet import scoresheet
from games.trains_site.tournaments.models import Tournament

register = template.Library()
for function in (may_download, narrate_stop, percent, scoresheet, Tournament.player_url):
    register.filter(function.__name__, function)
