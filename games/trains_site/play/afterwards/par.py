"""Par: what each house bot scores from a player's seat, on the same deal."""

import time

from games.trains import state
from games.trains.events import Began
from games.trains_site.play import bots
from games.trains_site.play.models import Game
from games.trains_site.play.scorecards import Scorecard

# A request starts no game after this much CPU. An ordinary table's four take half of it, and one
# game of eight Surveyors on the largest map about twice as much.
CPU_SECONDS = 0.35


def opponents(card: Scorecard) -> dict[int, str]:
    """The strategy in each other seat. People and homemade bots give way to the stand-in."""
    return {
        number: seat.bot if seat.bot in bots.LEVELS else Game.stand_in
        for number, seat in enumerate(card.game.seats)
        if number != card.number
    }


def has_stand_ins(card: Scorecard) -> bool:
    """Whether those differ from the opponents that the player had."""
    others = (card.game.seats[number] for number in opponents(card))
    # A seat that a bot has taken over keeps its person's name.
    return any(seat.bot not in bots.LEVELS or not seat.name.startswith(seat.bot) for seat in others)


def work_out(card: Scorecard) -> dict[str, int] | None:
    """Scores by strategy, easiest first. None if it takes another request to finish them."""
    if missing := [strategy for strategy in bots.LEVELS if strategy not in card.par]:
        due = time.thread_time() + CPU_SECONDS
        for strategy in missing:
            card.par[strategy] = _play(card, strategy)
            if time.thread_time() >= due:
                break
        Scorecard.objects.filter(pk=card.pk).update(par=card.par)
    if card.par.keys() >= bots.LEVELS.keys():
        return {strategy: card.par[strategy] for strategy in bots.LEVELS}
    return None


def _play(card: Scorecard, strategy: str) -> int:
    config, seated = card.game.config, sorted((opponents(card) | {card.number: strategy}).items())
    players = {str(number): each for number, each in seated}
    log = [Began(tuple(players), len(config.deck))]
    end, _ = bots.let_bots_move(config, state.replay(log), log, players)
    return next(scored.total for scored in end.scores if scored.player == str(card.number))
