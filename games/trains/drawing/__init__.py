"""A map as an SVG picture.

`stations` places the cities, `tracks` lays the connections between them, `labels` finds room for
names and badges, and `svg` writes the markup. `playing` shows a game on the result, and
`sheet` draws the same pieces for an editor.
"""

from games.trains.drawing.playing import show_game
from games.trains.drawing.sheet import draw_sheet
from games.trains.drawing.svg import draw_map

__all__ = ["draw_map", "draw_sheet", "show_game"]
