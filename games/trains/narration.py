"""What happened, in plain words. The sentences are text, which a page must escape."""

from collections import Counter
from collections.abc import Sequence

from games.common.phrases import Phrase, all_of, joined, phrase, plural
from games.common.text import isolated
from games.trains.cards import Cards
from games.trains.colours import COLOUR_NAMES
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

# Each is a sentence without its full stop, since a quotation may follow.
_EJECTIONS: dict[FaultKind, dict[Call, Phrase]] = {
    "illegal move": {
        "start": phrase("%(name)s made an illegal move when asked for a map"),
        "setup": phrase("%(name)s made an illegal move when dealt the opening hand"),
        "pick": phrase("%(name)s made an illegal move when choosing destinations"),
        "play": phrase("%(name)s made an illegal move on its turn"),
        "more": phrase("%(name)s made an illegal move when dealt more cards"),
        "win": phrase("%(name)s made an illegal move when told the result of the game"),
        "end": phrase("%(name)s made an illegal move when told the result of the tournament"),
    },
    "invalid answer": {
        "start": phrase("%(name)s gave an invalid answer when asked for a map"),
        "setup": phrase("%(name)s gave an invalid answer when dealt the opening hand"),
        "pick": phrase("%(name)s gave an invalid answer when choosing destinations"),
        "play": phrase("%(name)s gave an invalid answer on its turn"),
        "more": phrase("%(name)s gave an invalid answer when dealt more cards"),
        "win": phrase("%(name)s gave an invalid answer when told the result of the game"),
        "end": phrase("%(name)s gave an invalid answer when told the result of the tournament"),
    },
    "crash": {
        "start": phrase("%(name)s crashed when asked for a map"),
        "setup": phrase("%(name)s crashed when dealt the opening hand"),
        "pick": phrase("%(name)s crashed when choosing destinations"),
        "play": phrase("%(name)s crashed on its turn"),
        "more": phrase("%(name)s crashed when dealt more cards"),
        "win": phrase("%(name)s crashed when told the result of the game"),
        "end": phrase("%(name)s crashed when told the result of the tournament"),
    },
    "time-out": {
        "start": phrase("%(name)s ran out of time when asked for a map"),
        "setup": phrase("%(name)s ran out of time when dealt the opening hand"),
        "pick": phrase("%(name)s ran out of time when choosing destinations"),
        "play": phrase("%(name)s ran out of time on its turn"),
        "more": phrase("%(name)s ran out of time when dealt more cards"),
        "win": phrase("%(name)s ran out of time when told the result of the game"),
        "end": phrase("%(name)s ran out of time when told the result of the tournament"),
    },
}
_ENDINGS: dict[Ending, str] = {
    "out of rails": phrase("The last round is over, and so is the game."),
    "stalemate": phrase("Nothing changed for a whole round of turns, so the game is over."),
    "nobody left": phrase("Nobody is left, so the game is over."),
}
_STOPS: dict[Stop, str] = {
    "no map proposed": phrase("No game was played, because nobody proposed a map."),
    "not enough destinations": phrase(
        "No game was played, because no map had enough destinations."
    ),
    "final table": "",
    "same winners": phrase(
        "The tournament ended because two rounds in a row had the same winners."
    ),
    "one player left": phrase("The tournament ended because only one player was left."),
    "nobody left": phrase("The tournament ended because nobody was left to play."),
}
# Translators: cards is such as "2 red cards" or "2 cards (1 red, 1 blue)".
_DRAWS = phrase("%(name)s draws %(cards)s.")
# Translators: cities is a destination, which the player has joined (making) or has not.
_MADE = phrase("%(points)s for making %(cities)s")
_MISSED = phrase("%(points)s for missing %(cities)s")


def narrate(event: Event) -> str:
    match event:
        case Began(players, deck_size):
            return plural(
                "%(names)s sit down to a deck of %(count)s card.",
                "%(names)s sit down to a deck of %(count)s cards.",
                names=_names(players),
                count=deck_size,
            )
        case SetUp(player, rails, cards, destinations):
            return plural(
                "%(name)s gets %(count)s rail and %(cards)s, and keeps %(destinations)s.",
                "%(name)s gets %(count)s rails and %(cards)s, and keeps %(destinations)s.",
                name=isolated(player),
                count=rails,
                cards=_cards(cards),
                destinations=all_of(map(_between, destinations)),
            )
        case Drew(player, cards):
            return _DRAWS.fill(name=isolated(player), cards=_cards(cards))
        case Passed(player):
            name = isolated(player)
            return phrase("%(name)s asks for cards, but the deck has too few.", name=name)
        case Acquired(player, (first, second, length, colour)):
            return plural(
                "%(name)s acquires %(cities)s for %(count)s %(colour)s card.",
                "%(name)s acquires %(cities)s for %(count)s %(colour)s cards.",
                name=isolated(player),
                cities=_between((first, second)),
                count=length,
                colour=COLOUR_NAMES[colour],
            )
    return _narrate_rare(event)


def _narrate_rare(event: Event) -> str:
    match event:
        case Resigned(player):
            return phrase("%(name)s resigns.", name=isolated(player))
        case LastRound(player, movers):
            low = phrase("%(name)s is almost out of rails.", name=isolated(player))
            return joined(" ", [low, _last_turns(movers)])
        case Ejected(player, fault=fault):
            out = phrase("%(name)s is out.", name=isolated(player))
            return joined(" ", [narrate_ejection(event), _isolated_phrase(rule_broken(fault)), out])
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
            return phrase("%(name)s chooses two destinations.", name=isolated(player))
        case Drew(player, cards) if player != viewer:
            count = plural("%(count)s card", "%(count)s cards", count=len(cards))
            return _DRAWS.fill(name=isolated(player), cards=count)
    return narrate(event)


def narrate_ejection(ejected: Ejected) -> str:
    """What the player did, without the rule that it broke."""
    what = _EJECTIONS[ejected.kind][ejected.call].fill(name=isolated(ejected.player))
    if not (sent := _isolated_phrase(what_was_sent(ejected.fault))):
        return joined("", [what, "."])
    if ejected.kind == "time-out":
        # Translators: what is a sentence such as "Ann ran out of time on its turn".
        return phrase("%(what)s, having sent only “%(sent)s”.", what=what, sent=sent)
    # Translators: what is a sentence such as "Ann crashed on its turn".
    return phrase("%(what)s: “%(sent)s”.", what=what, sent=sent)


def narrate_stop(stop: Stop) -> str:
    """Why a tournament stopped, or nothing if it ended with a final, as most do."""
    return _STOPS[stop]


def _last_turns(movers: Sequence[str]) -> str:
    if not movers:
        return phrase("Nobody gets another turn.")
    one_more = plural("%(names)s gets one more turn.", "%(names)s each get one more turn.")
    return one_more.fill(names=_names(movers), count=len(movers))


def _score(scored: Scored) -> str:
    parts = [phrase("%(points)s for segments", points=scored.segments)]
    for destination, made, points in scored.destinations:
        part = _MADE if made else _MISSED
        parts.append(part.fill(points=signed(points), cities=_between(destination)))
    if scored.bonus:
        parts.append(phrase("%(points)s for the longest path", points=signed(scored.bonus)))
    name, total = isolated(scored.player), str(scored.total).replace("-", "−")
    # Translators: parts is a list such as "7 for segments and +20 for the longest path".
    sentence = phrase("%(name)s scores %(total)s: %(parts)s.")
    return sentence.fill(name=name, total=total, parts=all_of(parts))


def _winners(ranked: Ranked) -> str:
    winners = ranked.ranks[0] if ranked.ranks else ()
    if not winners:
        return phrase("Nobody wins.")
    names = _names(winners)
    return plural("%(names)s wins.", "%(names)s share the win.", names=names, count=len(winners))


def _cards(cards: Cards) -> str:
    counts = [{"count": n, "colour": COLOUR_NAMES[colour]} for colour, n in Counter(cards).items()]
    if len(counts) == 1:
        return plural("%(count)s %(colour)s card", "%(count)s %(colour)s cards", **counts[0])
    # Translators: One colour of some cards, as in "4 cards (3 red, 1 blue)".
    colours = joined(", ", [phrase("%(count)s %(colour)s", **each) for each in counts])
    mixed = plural("%(count)s card (%(colours)s)", "%(count)s cards (%(colours)s)")
    return mixed.fill(count=len(cards), colours=colours)


def _isolated_phrase(text: str) -> str:
    """As `isolated`, which would leave only the English of a phrase that it wraps."""
    before, same, after = (shown := isolated(text)).partition(text or " ")
    return joined("", [before, text, after]) if same else shown


def _names(players: Sequence[str]) -> str:
    return all_of(map(isolated, players))


def _between(cities: tuple[str, str]) -> str:
    return " – ".join(map(isolated, cities))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
