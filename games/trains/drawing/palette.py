"""The colours of an SVG file. In a page, static/trains_site/board/map.css overrides them."""

from games.trains.map import Colour

INK = "#1d2433"
PAPER = "#f4ead2"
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
