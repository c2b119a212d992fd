"""A map as an SVG picture.

`stations` places the cities, `tracks` lays the connections between them, `labels` finds room for
names and badges, and `svg` writes the markup. `playing` shows a game on the result.
"""

from games.trains.drawing.playing import show_game
from games.trains.drawing.svg import draw_map

__all__ = ["draw_map", "show_game"]
