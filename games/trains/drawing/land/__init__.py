"""Real coasts, lakes and rivers, bent to fit a board. The commands never import it, or numpy.

`earth` has the data, `warp` bends it, `lines` has the geometry, and `scenery` puts them together.
"""
