"""A league: many deals with rotated seats, and a score with an interval for each entrant.

league = League(game_map, entrants, deals=50, seed=7)
totals = play_everywhere(league, plugins={}, jobs=2)
table = standings(league, totals)
"""

from games.trains.league.parallel import Played, play_everywhere, play_games
from games.trains.league.reports import csv_rows, to_json
from games.trains.league.schedule import DEALS, MAX_GAMES, SEATS, League
from games.trains.league.standings import Standing, standings
from games.trains.league.totals import Totals, tally
from games.trains.league.verdict import Verdict, compare, headline
