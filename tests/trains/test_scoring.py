from itertools import combinations

import pytest

from games.trains.map import Connection, Destination
from games.trains.scoring import longest_path, rank, score
from games.trains.state import Seat
from tests.trains.scenery import links


@pytest.mark.parametrize(
    ("owned", "length"),
    [
        pytest.param((), 0, id="nothing"),
        pytest.param(("A B 3 red", "A C 4 red", "A D 5 red"), 9, id="two arms of a star"),
        pytest.param(("A B 3 red", "B C 4 red", "A C 5 red"), 9, id="a ring stays open"),
        pytest.param(("A B 3 red", "A B 5 blue"), 5, id="one of two parallels"),
        pytest.param(("A B 3 red", "B C 3 red", "X Y 5 red"), 6, id="one of two networks"),
    ],
)
def test_length_of_the_longest_path(owned: tuple[str, ...], length: int) -> None:
    assert sum(connection.length for connection in longest_path(links(*owned))) == length


def test_the_longest_path_runs_from_one_end_to_the_other() -> None:
    path = links("B D 3 red", "A D 3 blue", "A C 3 red")
    assert longest_path(sorted(path)) in (path, path[::-1])


def test_the_densest_network_that_rails_can_buy() -> None:
    owned = [Connection(first, second, 3, "red") for first, second in combinations("ABCDEF", 2)]
    assert len(longest_path(owned)) == 5


def test_a_score_adds_segments_destinations_and_the_bonus() -> None:
    destinations = (Destination("A", "C"), Destination("A", "D"))
    ann = Seat("Ann", destinations, acquired=links("A B 3 red", "B C 4 blue"))
    bob = Seat("Bob", destinations, acquired=links("C D 5 red"))
    first, second = score([ann, bob])
    assert [(each.made, each.points) for each in first.destinations] == [(True, 10), (False, -10)]
    assert (first.segments, first.path_length, first.bonus, first.total) == (7, 7, 20, 27)
    assert (second.segments, second.bonus, second.total) == (5, 0, -15)


def test_all_who_tie_for_the_longest_path_get_the_bonus_and_share_a_rank() -> None:
    bob = Seat("Bob", acquired=links("A B 3 red"))
    ann = Seat("Ann", acquired=links("B C 3 red"))
    scores = score([Seat("Cy"), bob, ann])
    assert [scored.bonus for scored in scores] == [0, 20, 20]
    assert rank(scores) == (("Ann", "Bob"), ("Cy",))


def test_no_bonus_when_nobody_owns_a_connection() -> None:
    assert [scored.bonus for scored in score([Seat("Ann"), Seat("Bob")])] == [0, 0]
