"""A map as an SVG picture.

`stations` places the cities, `tracks` lays the connections between them, `labels` finds room for
names, and `svg` writes the markup. `playing` shows a game on the result, with `trains` on what is
owned, and `sheet` draws the same pieces for an editor.
`ground` is what they lie on: plain paper, or real `land`.
"""
