"""Plays Measure's deals, a slice at a time, in the sandbox of this process. No Django."""

import time

from games.sandbox import Source
from games.trains.map import Map
from games.trains_site.exercise import trials
from games.trains_site.exercise.figures import Figures, Result, seed_of

SLICE_SECONDS = 1.0  # It ends with the game in which this has passed.


def play_deal(bot: Source | str, game_map: Map, deal: int) -> trials.Game:
    return trials.play(bot, game_map, seed_of(deal))


def play_slice(
    source: Source, rival: Source | str, game_map: Map, figures: Figures, seconds: float
) -> tuple[Figures, dict[int, trials.Game]]:
    """Also returns those of the bot's new games that are worth watching, by deal."""
    games, due = {}, figures.seconds + seconds
    while not figures.ending:
        start, deal = time.monotonic(), figures.deals + 1
        if figures.next_rival or rival == source:
            game = games[deal] = play_deal(source, game_map, deal)
            yours = Result.of(game.table, trials.YOU)
            figures.add(yours, figures.next_rival or yours, game.problem)
            figures.next_rival = None
        else:
            figures.next_rival = Result.of(play_deal(rival, game_map, deal).table, trials.YOU)
        figures.seconds += time.monotonic() - start
        if figures.seconds >= due:
            break
    return figures, {deal: games[deal] for deal in figures.deals_to_watch & games.keys()}
