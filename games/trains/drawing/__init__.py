"""A map as an SVG picture.

`stations` places the cities, `tracks` lays the connections between them, `labels` finds room for
names and badges, and `svg` writes the markup. `playing` shows a game on the result, and
`sheet` draws the same pieces for an editor.
"""
