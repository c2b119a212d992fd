"""The house strategies that people play against."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from games.common.phrases import phrase
from games.trains import rules, strategies
from games.trains.events import Acquired, Drew, Event, Passed, Resigned, SetUp
from games.trains.rules import GameConfig
from games.trains.state import Game
from games.trains.strategy import Strategy


class Level(NamedTuple):
    badge: str  # Beside its name at the table.
    in_menu: str


LEVELS = {
    "Buy-Now": Level(phrase("easy bot"), phrase("Bot: easy (Buy-Now)")),
    "Hold-10": Level(phrase("medium bot"), phrase("Bot: medium (Hold-10)")),
    "Planner": Level(phrase("hard bot"), phrase("Bot: hard (Planner)")),
    "Surveyor": Level(phrase("expert bot"), phrase("Bot: expert (Surveyor)")),
}
STAND_IN = "Planner"  # It plays for a person.

Move = SetUp | Drew | Passed | Acquired | Resigned


def let_bots_move(
    config: GameConfig, game: Game, log: Sequence[Event], bots: Mapping[str, str]
) -> tuple[Game, list[Event]]:
    """The game and its log once a person is asked, or it is over. `bots` has their strategies."""
    events = list(log)
    thinking: dict[str, Strategy] = {}
    while (question := rules.pending(game)) and (name := question.player) in bots:
        if name not in thinking:
            thinking[name] = recall(bots[name], config, game, events)
        new, game = rules.step(config, game, decide(thinking[name], config, game))
        events += new
    return game, events


def recall(strategy: str, config: GameConfig, game: Game, log: Sequence[Event]) -> Strategy:
    """A strategy for the pending player, as if it had played that seat all along.

    The only note that a house strategy keeps is whether its last turn left its hand as it was.
    """
    bot, name = strategies.load(strategy)(config.map, config.rules), game.seats[0].name
    if isinstance(last_move_of(name, log), Passed):
        bot.play(rules.player_state(game, name))
    return bot


def last_move_of(name: str, log: Sequence[Event]) -> Move | None:
    moves = (event for event in reversed(log) if isinstance(event, Move))
    return next((move for move in moves if move.player == name), None)


def positions_of_moves(names: Collection[str], log: Sequence[Event], start: int = 0) -> list[int]:
    events = enumerate(log[start:], start)
    return [n for n, event in events if isinstance(event, Move) and event.player in names]


def decide(bot: Strategy, config: GameConfig, game: Game) -> rules.Answer:
    if game.phase == "turns":
        return bot.play(rules.player_state(game, game.seats[0].name))
    offered = rules.offered_destinations(config, game)
    kept = bot.keep(sorted(offered))
    return [destination for destination in offered if destination not in kept]
