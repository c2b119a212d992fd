from itertools import chain, zip_longest

from games.tic_tac_toe.rules import Board


def board(picture):
    """The board drawn as three rows, such as "XO. .X. ..O"."""
    marks = picture.replace(" ", "")
    xs, os = ([n for n, mark in enumerate(marks, 1) if mark == side] for side in "XO")
    return Board(tuple(filter(None, chain(*zip_longest(xs, os)))))
