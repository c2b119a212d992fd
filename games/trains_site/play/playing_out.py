"""The turns of a game in which no person has anything left to decide. No Django."""

from collections.abc import Collection, Mapping, Sequence

from games.trains import rules
from games.trains.events import Event
from games.trains.player import MORE_CARDS
from games.trains.rules import GameConfig
from games.trains.state import Game
from games.trains_site.play import bots


def play_out(
    config: GameConfig,
    game: Game,
    log: Sequence[Event],
    house: Mapping[str, str],
    people: Collection[str],
) -> tuple[Game, Sequence[Event]]:
    """The game and its log once someone has a choice. `house` has the house bots' strategies.

    The last player left has won already. The stand-in builds for them, since drawing to the end
    would fail their destinations through no fault of theirs.
    """
    if len(game.seats) == 1 and game.seats[0].name in people:
        return bots.let_bots_move(config, game, log, {game.seats[0].name: bots.STAND_IN})
    # While any person plays on, they may resign and so free their track.
    while game.phase == "turns" and all(
        _can_only_draw(config, game, name) for name in {game.seats[0].name, *people}
    ):
        events, game = rules.step(config, game, MORE_CARDS)
        game, log = bots.let_bots_move(config, game, [*log, *events], house)
    return game, log


def _can_only_draw(config: GameConfig, game: Game, name: str) -> bool:
    """For the rest of the game, whatever cards come."""
    if name not in (seat.name for seat in game.seats[: game.turns_left]):
        return True
    state = rules.player_state(game, name)
    to_come = game.cards_left if can_still_draw(game) else 0
    return not any(
        each.length <= min(state.rails, state.cards.of(each.colour) + to_come)
        for each in rules.free_connections(config.map, state)
    )


def can_still_draw(game: Game) -> bool:
    """Whether a player can get more cards, and then have a turn to spend them."""
    return game.turns_left is None and game.cards_left >= rules.DRAWN_CARDS
