"""Reading the Cards of a tournament."""

from games.common.phrases import phrase, plural
from games.trains.cards import DECK_SIZE, Cards
from games.trains.input.limits import MAX_CARDS
from games.trains.input.reader import Reader
from games.trains.rules import OPENING_CARDS, TABLE_SIZE

_TOO_FEW = plural(
    "found %(count)s card, too few; expected at least %(needed)s, "
    "to deal %(each)s each to a table of %(seats)s",
    "found %(count)s cards, too few; expected at least %(needed)s, "
    "to deal %(each)s each to a table of %(seats)s",
)
_NO_WHOLE_DECK = plural(
    "found %(count)s card; by the course's rules a deck has %(deck)s cards",
    "found %(count)s cards; by the course's rules a deck has %(deck)s cards",
)


def read_cards(reader: Reader, value: object, players: int) -> Cards | None:
    """The valid cards, for a tournament of this many players."""
    if not isinstance(value, list):
        reader.expected(
            "cards", phrase("a list of colours, like %(example)s", example='["red", "blue"]'), value
        )
        return None
    if not reader.within_limit("cards", len(value), MAX_CARDS):
        return None
    seats = min(players, TABLE_SIZE)
    if len(value) < (needed := seats * OPENING_CARDS):
        sizes = {"needed": needed, "each": OPENING_CARDS, "seats": seats}
        reader.refuse("cards", _TOO_FEW.fill(count=len(value), **sizes))
    elif len(value) != DECK_SIZE:
        reader.notice("cards", _NO_WHOLE_DECK, count=len(value), deck=DECK_SIZE)
    cards = (reader.colour(card, place) for place, card in reader.items(value, "cards", "a list"))
    return tuple(card for card in cards if card is not None)
