"""The colours of a picture on its own. In a page, static/tournaments/map.css overrides them."""

from games.trains.map import Colour

INK = "#1d2433"
PAPER = "#f4ead2"
GRID = "#e7dabb"
FRAME = "#b39b6b"
RAIL = "#7d7461"
GOLD = "#ffc21a"
WHITE = "#ffffff"

# Light enough to carry a letter in ink, and to leave the dark colours to the owners.
CARDS: dict[Colour, str] = {
    "blue": "#6aaaf0",
    "green": "#7fcd78",
    "red": "#f2705f",
    "white": WHITE,
}
QUIET_CARDS: dict[Colour, str] = {
    "blue": "#b6cde0",
    "green": "#bfddaa",
    "red": "#f3b39e",
    "white": "#f9f3e6",
}
SEATS = ("#6d28d9", "#c2410c", "#0b7480", "#c0167a", "#1e3a8a", "#5b6b0c", "#713f12", "#30343c")
