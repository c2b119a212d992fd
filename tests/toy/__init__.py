"""A whole game that the site has never heard of. Add 1 or 2 in turn: whoever makes 5 wins."""
