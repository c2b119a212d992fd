"""The colours of cards and track, as a reader sees them."""

from games.common.phrases import Phrase, phrase_in
from games.trains.map import Colour

COLOUR_NAMES: dict[Colour, Phrase] = {
    # Translators: A colour's name never changes its form, so word each sentence to suit a noun.
    "blue": phrase_in("colour", "blue"),
    "green": phrase_in("colour", "green"),
    "red": phrase_in("colour", "red"),
    "white": phrase_in("colour", "white"),
}
COLOUR_LETTERS: dict[Colour, Phrase] = {
    # Translators: One capital, printed on blue track and cards. Each colour needs its own.
    "blue": phrase_in("letter for blue", "B"),
    "green": phrase_in("letter for green", "G"),
    "red": phrase_in("letter for red", "R"),
    "white": phrase_in("letter for white", "W"),
}
