from collections import Counter

import pytest

from games.tic_tac_toe.pairing import COMPUTER, pair_up


def students(count):
    return [f"student {number}" for number in range(count)]


@pytest.mark.parametrize("size", [0, 1, 2, 3, 6, 7, 10, 13, 30])
def test_everyone_meets_everyone_before_any_rematch(size):
    seats = students(size) + [COMPUTER] * (size % 2)
    earlier = []
    for number in range(1, max(2, len(seats))):
        pairs = pair_up(students(size), earlier, number)
        assert sorted(player for pair in pairs for player in pair) == sorted(seats)
        earlier += pairs
    assert len(set(map(frozenset, earlier))) == len(earlier)


def test_a_class_that_grows_still_gets_new_opponents():
    earlier = []
    for number, size in enumerate([9, 10, 11, 11, 13, 12, 13], start=1):
        earlier += pair_up(students(size), earlier, number)
    assert len(set(map(frozenset, earlier))) == len(earlier)


def test_the_first_move_goes_round():
    earlier = []
    for number in range(1, 7):
        earlier += pair_up(students(12), earlier, number)
    starts = Counter(x for x, _ in earlier)
    assert all(2 <= starts[student] <= 4 for student in students(12))
