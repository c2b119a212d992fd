"""Plays Measure's deals, a slice at a time, in the sandbox of this process. No Django."""

import time
from random import Random

from games.sandbox import Source
from games.trains.map import Map
from games.trains_site.exercise import trials
from games.trains_site.exercise.figures import Figures, Result

SLICE_SECONDS = 1.0  # It ends with the game in which this has passed.


def play_deal(bot: Source | str, game_map: Map, deal: int) -> trials.Game:
    """Every Measure plays the same deals, so measuring again cannot fish for a better answer.

    The seat is drawn with the deal. One game on each of many deals tells more than four on few.
    """
    return trials.play(bot, game_map, Random(f"measure/{deal}").randrange(10**6))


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
