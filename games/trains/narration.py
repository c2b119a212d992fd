"""What happened, in plain English. The sentences are text, which a page must escape."""

from collections import Counter
from collections.abc import Sequence

from games.trains.cards import Cards
from games.trains.english import listing
from games.trains.events import (
    Acquired,
    Began,
    Call,
    Drew,
    Ejected,
    Ended,
    Ending,
    Event,
    Fault,
    LastRound,
    Passed,
    Ranked,
    Scored,
    SetUp,
)
from games.trains.manager import Stop
from games.trains.map import Destination

_FAULTS: dict[Fault, str] = {
    "illegal move": "made an illegal move",
    "invalid answer": "gave an invalid answer",
    "crash": "crashed",
    "time-out": "ran out of time",
}
_OCCASIONS: dict[Call, str] = {
    "start": "when asked for a map",
    "setup": "when dealt the opening hand",
    "pick": "when choosing destinations",
    "play": "when asked to play",
    "more": "when dealt more cards",
    "win": "when told the result of the game",
    "end": "when told the result of the tournament",
}
_ENDINGS: dict[Ending, str] = {
    "out of rails": "The last round is over, and so is the game.",
    "stalemate": "Nothing changed for a whole round of turns, so the game is over.",
    "nobody left": "Nobody is left, so the game is over.",
}
_STOPS: dict[Stop, str] = {
    "not enough destinations": "No game was played, because no map had enough destinations.",
    "final table": "The tournament ended because its last round had only one table.",
    "same winners": "The tournament ended because two rounds in a row had the same winners.",
    "one player left": "The tournament ended because only one player was left.",
    "nobody left": "The tournament ended because nobody was left to play.",
}


def narrate(event: Event) -> str:
    match event:
        case Began(players, deck_size):
            return f"{listing(players)} sit down to a deck of {deck_size:,} cards."
        case SetUp(player, rails, cards, destinations):
            kept = " and ".join(map(_between, destinations))
            return f"{player} gets {rails} rails and {_cards(cards)}, and keeps {kept}."
        case Drew(player, cards):
            return f"{player} draws {_cards(cards)}."
        case Passed(player):
            return f"{player} asks for cards, but the deck has too few."
        case Acquired(player, (first, second, length, colour)):
            return f"{player} acquires {first} – {second} for {length} {colour} cards."
        case LastRound(player, movers):
            return f"{player} is almost out of rails. {_last_turns(movers)}"
        case Ejected():
            return f"{narrate_ejection(event)} {event.rule} {event.player} is out."
        case Ended(reason):
            return _ENDINGS[reason]
        case Scored():
            return _score(event)
        case _:
            return _winners(event)


def narrate_ejection(ejected: Ejected) -> str:
    """What the player did, without the rule that it broke."""
    deed = f"{ejected.player} {_FAULTS[ejected.kind]} {_OCCASIONS[ejected.call]}"
    if not ejected.sent:
        return f"{deed}."
    if ejected.kind == "time-out":
        return f"{deed}, having sent only “{ejected.sent}”."
    return f"{deed}: “{ejected.sent}”."


def narrate_stop(stop: Stop) -> str:
    """Why a tournament stopped."""
    return _STOPS[stop]


def _last_turns(movers: Sequence[str]) -> str:
    if not movers:
        return "Nobody gets another turn."
    return f"{listing(movers)} {'gets' if len(movers) == 1 else 'each get'} one more turn."


def _score(scored: Scored) -> str:
    parts = [f"{scored.segments} for segments"]
    for destination, made, points in scored.destinations:
        verb = "making" if made else "missing"
        parts.append(f"{_signed(points)} for {verb} {_between(destination)}")
    if scored.bonus:
        parts.append(f"{_signed(scored.bonus)} for the longest path")
    return f"{scored.player} scores {str(scored.total).replace('-', '−')}: {listing(parts)}."


def _winners(ranked: Ranked) -> str:
    winners = ranked.ranks[0] if ranked.ranks else ()
    if not winners:
        return "Nobody wins."
    return f"{listing(winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def _cards(cards: Cards) -> str:
    counts = ", ".join(f"{count} {colour}" for colour, count in Counter(cards).items())
    return f"{counts} cards" if len(set(cards)) == 1 else f"{len(cards)} cards ({counts})"


def _between(destination: Destination) -> str:
    return f"{destination.first} – {destination.second}"


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
