"""The moment of a game that shows why a goal was missed: its end, or the turn of a crash."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct, to_builtins

from games.trains import rules, state
from games.trains.events import Ejected, Ended, Scored
from games.trains.manager import Table
from games.trains.map import Connection
from games.trains.player import PlayerState
from games.trains_site.exercise.trials import YOU


class Evidence(Struct, frozen=True):
    """A verdict stores it. It has no moves, so that the deal stays hidden."""

    map: str  # of the gallery
    seats: Sequence[str]
    owned: Sequence[Sequence[Connection]]  # by seat
    scores: Sequence[Scored]  # Empty after a crash.
    turn: int  # of the crash
    seen: PlayerState | None  # by the bot on that turn


def evidence_from(table: Table, map_key: str) -> dict[str, Any]:
    """As JSON."""
    ejected = next((each for each in table.ejections if each.player == YOU), None)
    game = state.replay(takewhile(lambda each: not isinstance(each, Ejected | Ended), table.events))
    owned = {seat.name: seat.acquired for seat in game.seats}
    evidence = Evidence(
        map_key,
        table.seats,
        [owned[name] for name in table.seats],
        scores=() if ejected else table.scores,
        turn=ejected.turn if ejected else 0,
        seen=rules.player_state(game, YOU) if ejected and ejected.turn else None,
    )
    return dict(to_builtins(evidence))
