"""Reading the Cards of a tournament."""

from games.common.text import counted
from games.trains.cards import DECK_SIZE, Cards
from games.trains.input.limits import MAX_CARDS
from games.trains.input.reader import Reader
from games.trains.rules import OPENING_CARDS, TABLE_SIZE


def read_cards(reader: Reader, value: object, players: int) -> Cards | None:
    """The valid cards, for a tournament of this many players."""
    if not isinstance(value, list):
        reader.expected("cards", 'a list of colours, like ["red", "blue"]', value)
        return None
    if not reader.within_limit("cards", len(value), MAX_CARDS, "cards"):
        return None
    seats = min(players, TABLE_SIZE)
    found, needed = counted(len(value), "card"), seats * OPENING_CARDS
    if len(value) < needed:
        reason = f"to deal {OPENING_CARDS} each to a table of {seats}"
        reader.refuse("cards", f"found {found}, too few; expected at least {needed}, {reason}")
    elif len(value) != DECK_SIZE:
        reader.notice("cards", found, f"a deck has {DECK_SIZE} cards")
    cards = (reader.colour(card, place) for place, card in reader.items(value, "cards", "a list"))
    return tuple(card for card in cards if card is not None)
