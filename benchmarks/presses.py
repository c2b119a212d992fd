"""The presses in a whole game of Trains against two bots, with and without saving up.

Both counts are of the same moves. Without saving up, each draw is a press.
"""

from collections.abc import Sequence
from statistics import mean

from benchmarks.report import figure
from games.trains import rules, state
from games.trains.dealer import Dealer
from games.trains.events import Began, Event
from games.trains.helpers import can_pay
from games.trains.map import Connection
from games.trains.player import MORE_CARDS, Action, PlayerState
from games.trains.rules import GameConfig
from games.trains.strategies.planner import Planner
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.play import bots, playing_out, saving
from games.trains_site.play.forms import DEFAULT_OPPONENTS

DEALS = 200
YOU = "You"
HOUSE = {name: name for name in DEFAULT_OPPONENTS}
PICK = 3  # Two ticks, and Keep.
TAKE = 2  # A tap for the price, and one to take it.


class Builder(Planner):
    """Builds the shortest ways to its destinations, and then lengthens its path."""

    def play(self, state: PlayerState) -> Action:
        _, wanted = saving.worth_having(self.map, state)
        affordable = [each for each in wanted if can_pay(state, each)]
        return max(affordable, key=lambda each: each.length, default=MORE_CARDS)


def main() -> None:
    configs = [Dealer(EUROPE.map, None, "written", seed).config() for seed in range(DEALS)]
    for player, target in [(Builder, 0.5), (Planner, None)]:
        games = [play(config, player(config.map, config.rules)) for config in configs]
        before, after, score = map(mean, zip(*games, strict=True))
        what = f"{player.__name__}, who scores {score:.0f}: {after:.1f} presses for {before:.1f}"
        figure(what, after / before, "×", at_most=target)


def play(config: GameConfig, player: Planner) -> tuple[int, int, int]:
    """The presses without saving up and with it, and the score."""
    log: Sequence[Event] = [Began((YOU, *HOUSE), len(config.deck))]
    game, plain, helped = state.replay(log), PICK, PICK
    since: int | None = None  # When the saving began, if it is on.
    while rules.pending(game):
        answer = bots.decide(player, config, game)
        if game.phase == "turns":
            plain += TAKE if isinstance(answer, Connection) else 1
            presses, since = press(config, game, log, answer, since)
            helped += presses
        events, game = rules.step(config, game, answer)
        game, log = bots.let_bots_move(config, game, [*log, *events], HOUSE)
        if since and isinstance(answer, Connection):
            since = len(log)
    return plain, helped, next(each.total for each in game.scores if each.player == YOU)


def press(
    config: GameConfig,
    game: state.Game,
    log: Sequence[Event],
    answer: rules.Answer,
    since: int | None,
) -> tuple[int, int | None]:
    """The presses for one turn, and `since` after them."""
    now = saving.standing(config.map, log, YOU, None, since) if since else None
    is_drawing = now is not None and now.code == "drawing"
    if isinstance(answer, Connection):
        is_offered = now and now.code == "ready" and now.connection == answer
        return (1, since) if is_offered else (is_drawing + TAKE, None)  # Stop comes first.
    if is_drawing or playing_out.play_out(config, game, log, HOUSE, [YOU])[0].phase == "over":
        return 0, since
    anew = saving.standing(config.map, log, YOU, None, len(log))
    return 1, len(log) if anew and anew.code == "drawing" else None  # Save up, or else Draw.
