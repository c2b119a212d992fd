from collections import Counter
from functools import cache
from random import Random

import pytest

from games.tic_tac_toe.computer import Level, choices
from games.tic_tac_toe.rules import Board, Mark
from tests.tic_tac_toe.pictures import board


def endings(position, computer):
    """Every way that a game can end: all the player's moves, and all the computer's choices."""
    if position.outcome:
        yield position.outcome
        return
    cells = choices(position, Level.PERFECT) if position.turn is computer else position.legal_moves
    for cell in cells:
        yield from endings(position.play(cell), computer)


@pytest.mark.parametrize("mark", Mark)
def test_perfect_never_loses(mark):
    assert {ending.winner for ending in endings(Board(), mark)} == {mark, None}


@cache
def wins_within(picture, cell, moves):
    """By brute force, to check the solver against."""
    after = board(picture).play(cell)
    if after.outcome or moves == 1:
        return bool(after.outcome and after.outcome.winner)
    replies = [after.play(reply) for reply in after.legal_moves]
    return all(
        any(wins_within(drawn(reply), cell, moves - 1) for cell in reply.legal_moves)
        for reply in replies
    )


def drawn(position):
    return "".join(position.mark_at(cell) or "." for cell in range(1, 10))


def test_perfect_takes_the_quickest_win_in_every_position():
    pictures = {drawn(Board())}
    while pictures:
        following = set()
        for picture in pictures:
            position = board(picture)
            cells = position.legal_moves
            wins = ([c for c in cells if wins_within(picture, c, moves)] for moves in (1, 2, 3))
            if quickest := next(filter(None, wins), None):
                assert choices(position, Level.PERFECT) == quickest
            following |= {drawn(position.play(cell)) for cell in cells}
        pictures = following


def test_perfect_holds_out_when_it_is_lost():
    assert choices(board("XO. .X. ..."), Level.PERFECT) == [9]


@pytest.mark.parametrize("level", Level)
def test_every_level_completes_its_line(level):
    assert choices(board("XX. OO. ..."), level) == [3]


def test_medium_blocks_a_line_and_easy_does_not_look():
    assert choices(board("XX. .O. ..."), Level.MEDIUM) == [3]
    assert choices(board("XX. .O. ..."), Level.EASY) == [3, 4, 6, 7, 8, 9]


def test_medium_does_not_see_a_fork_coming():
    assert 3 in choices(board("X.. .O. ..X"), Level.MEDIUM)
    assert choices(board("X.. .O. ..X"), Level.PERFECT) == [2, 4, 6, 8]


def test_a_child_who_completes_and_blocks_lines_mostly_beats_easy():
    random, winners = Random(1), Counter()
    for _ in range(200):
        position = Board()
        while not position.outcome:
            level = Level.MEDIUM if position.turn is Mark.X else Level.EASY
            position = position.play(random.choice(choices(position, level)))
        winners[position.outcome.winner] += 1
    assert winners[Mark.X] > 150
