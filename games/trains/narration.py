"""What happened, in plain English. The sentences are text, which a page must escape."""

from collections import Counter
from collections.abc import Sequence

from games.common.text import isolated, listing
from games.trains.cards import Cards
from games.trains.events import (
    Acquired,
    Began,
    Call,
    Drew,
    Ejected,
    Ended,
    Ending,
    Event,
    FaultKind,
    LastRound,
    Passed,
    Ranked,
    Resigned,
    Scored,
    SetUp,
)
from games.trains.manager import Stop
from games.trains.wording import rule_broken, what_was_sent

_FAULTS: dict[FaultKind, str] = {
    "illegal move": "made an illegal move",
    "invalid answer": "gave an invalid answer",
    "crash": "crashed",
    "time-out": "ran out of time",
}
_WHEN: dict[Call, str] = {
    "start": "when asked for a map",
    "setup": "when dealt the opening hand",
    "pick": "when choosing destinations",
    "play": "on its turn",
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
    "no map proposed": "No game was played, because nobody proposed a map.",
    "not enough destinations": "No game was played, because no map had enough destinations.",
    "final table": "",
    "same winners": "The tournament ended because two rounds in a row had the same winners.",
    "one player left": "The tournament ended because only one player was left.",
    "nobody left": "The tournament ended because nobody was left to play.",
}


def narrate(event: Event) -> str:
    match event:
        case Began(players, deck_size):
            return f"{_names(players)} sit down to a deck of {deck_size:,} cards."
        case SetUp(player, rails, cards, destinations):
            kept = " and ".join(map(_between, destinations))
            return f"{isolated(player)} gets {rails} rails and {_cards(cards)}, and keeps {kept}."
        case Drew(player, cards):
            return f"{isolated(player)} draws {_cards(cards)}."
        case Passed(player):
            return f"{isolated(player)} asks for cards, but the deck has too few."
        case Acquired(player, (first, second, length, colour)):
            cities = _between((first, second))
            return f"{isolated(player)} acquires {cities} for {length} {colour} cards."
    return _narrate_rare(event)


def _narrate_rare(event: Event) -> str:
    match event:
        case Resigned(player):
            return f"{isolated(player)} resigns."
        case LastRound(player, movers):
            return f"{isolated(player)} is almost out of rails. {_last_turns(movers)}"
        case Ejected():
            rule, player = isolated(rule_broken(event.fault)), isolated(event.player)
            return f"{narrate_ejection(event)} {rule} {player} is out."
        case Ended(reason):
            return _ENDINGS[reason]
        case Scored():
            return _score(event)
        case Ranked():
            return _winners(event)
    raise ValueError(event)


def narrate_to(viewer: str | None, event: Event) -> str:
    """As `narrate`, without the cards and destinations that only another player may know."""
    match event:
        case SetUp(player) if player != viewer:
            return f"{isolated(player)} chooses two destinations."
        case Drew(player, cards) if player != viewer:
            return f"{isolated(player)} draws {len(cards)} cards."
    return narrate(event)


def narrate_ejection(ejected: Ejected) -> str:
    """What the player did, without the rule that it broke."""
    what = f"{isolated(ejected.player)} {_FAULTS[ejected.kind]} {_WHEN[ejected.call]}"
    if not (sent := isolated(what_was_sent(ejected.fault))):
        return f"{what}."
    if ejected.kind == "time-out":
        return f"{what}, having sent only “{sent}”."
    return f"{what}: “{sent}”."


def narrate_stop(stop: Stop) -> str:
    """Why a tournament stopped, or nothing if it ended with a final, as most do."""
    return _STOPS[stop]


def _last_turns(movers: Sequence[str]) -> str:
    if not movers:
        return "Nobody gets another turn."
    return f"{_names(movers)} {'gets' if len(movers) == 1 else 'each get'} one more turn."


def _score(scored: Scored) -> str:
    parts = [f"{scored.segments} for segments"]
    for destination, made, points in scored.destinations:
        verb = "making" if made else "missing"
        parts.append(f"{_signed(points)} for {verb} {_between(destination)}")
    if scored.bonus:
        parts.append(f"{_signed(scored.bonus)} for the longest path")
    total = str(scored.total).replace("-", "−")
    return f"{isolated(scored.player)} scores {total}: {listing(parts)}."


def _winners(ranked: Ranked) -> str:
    winners = ranked.ranks[0] if ranked.ranks else ()
    if not winners:
        return "Nobody wins."
    return f"{_names(winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def _cards(cards: Cards) -> str:
    counts = ", ".join(f"{count} {colour}" for colour, count in Counter(cards).items())
    return f"{counts} cards" if len(set(cards)) == 1 else f"{len(cards)} cards ({counts})"


def _names(players: Sequence[str]) -> str:
    return listing([*map(isolated, players)])


def _between(cities: tuple[str, str]) -> str:
    return " – ".join(map(isolated, cities))


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
