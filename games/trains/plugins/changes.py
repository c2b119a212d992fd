"""A player's state as the change from its last, which is far quicker to send than the whole.

A change holds only built-in types, since pickle is slow with named tuples.
"""

from games.trains.cards import Hand
from games.trains.map import Connection, make
from games.trains.player import PlayerState

# The rails, the cards, and each new connection with its owner: 0 for the player, then the others.
Change = tuple[int, tuple[int, ...], list[tuple[int, tuple[object, ...]]]]


def change_to(state: PlayerState, last: PlayerState | None) -> Change | PlayerState:
    """The whole state, unless it only adds connections to the last."""
    if not last or last.destinations != state.destinations or len(last.others) != len(state.others):
        return state
    added: list[tuple[int, tuple[object, ...]]] = []
    pairs = zip((last.acquired, *last.others), (state.acquired, *state.others), strict=True)
    for owner, (before, now) in enumerate(pairs):
        if before is not now:
            if now[: len(before)] != before:
                return state
            added += [(owner, tuple(each)) for each in now[len(before) :]]
    return state.rails, tuple(state.cards), added


def changed(last: PlayerState | None, change: Change | PlayerState) -> PlayerState:
    if isinstance(change, PlayerState):
        return change
    assert last
    rails, cards, added = change
    owned = [last.acquired, *last.others]
    for owner, connection in added:
        owned[owner] += (make(Connection, connection),)
    others = tuple(owned[1:])
    return make(PlayerState, (last.destinations, rails, make(Hand, cards), owned[0], others))
