"""The daily deal: the same cards, seat and bots for everyone."""
