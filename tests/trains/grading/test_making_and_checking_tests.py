import json
from random import Random

import pytest

from games.trains.generator import random_map
from games.trains.input import Source, read_tournament
from games.trains.input.writing import map_to_json
from games.trains.map import Destinations
from games.trains.remote.messages import map_from_json


def test_a_seed_gives_one_valid_input(command):
    status, out, err = command("xgenerate --seed 7 --players 300", b"")
    assert (status, err) == (0, "")
    strategies = ["Hold-10", "Buy-Now", "Cheat"]
    given = read_tournament([Source("", out.encode())], strategies=strategies, strict=True)
    assert (len(given.players), len(given.map.cities), len(given.map.connections)) == (300, 20, 40)
    assert out == command("xgenerate --seed 7 --players 300", b"").out
    assert out != command("xgenerate --seed -7 --players 300", b"").out


def test_a_seed_that_was_not_given_is_told(command):
    _, out, err = command("xgenerate", b"")
    assert command(f"xgenerate --seed {err.split()[-1]}", b"").out == out


@pytest.mark.parametrize(("cities", "connections"), [(2, 4), (3, 2), (20, 40), (150, 1500)])
def test_a_random_map_is_valid_and_joined_up(cities, connections):
    game_map = random_map(Random(cities), cities, connections)
    assert map_from_json(map_to_json(game_map)) == game_map
    assert len(game_map.connections) == connections
    assert len(Destinations(game_map)) == cities * (cities - 1) // 2


def test_generated_pairs_pass_the_check_and_are_never_overwritten(command, folder):
    assert command("xgenerate --seed 1 --folder Tests --pairs 3", b"").status == 0
    before = (folder / "1-in.json").read_text()
    status, out, _ = command("xtest Tests --check xmanager", b"")
    assert (status, out.splitlines()[-1]) == (0, "3 tests: 3 passed")
    assert command("xgenerate --seed 2 --folder Tests", b"").status == 2
    assert (folder / "1-in.json").read_text() == before


def test_a_check_finds_invalid_tests_and_wrong_expectations(command, folder):
    command("xgenerate --seed 1 --folder Tests --pairs 2 --players 3", b"")
    (folder / "1-in.json").write_text((folder / "1-in.json").read_text().replace("red", "RED"))
    (folder / "2-out.json").write_text(json.dumps([["Nobody"], []]))
    status, out, _ = command("xtest Tests --check xmanager", b"")
    assert (status, out.splitlines()[-1]) == (1, "2 tests: 1 invalid, 1 wrong")
    assert 'found "RED"' in out
    assert 'should not have "Nobody"' in out


def test_a_check_says_when_only_the_other_rules_fit(command):
    command("xgenerate --seed 1 --folder Tests --pairs 6 --rules course-reference", b"")
    assert command("xtest Tests --check xmanager --rules course-reference", b"").status == 0
    out = command("xtest Tests --check xmanager", b"").out
    assert "holds only under --rules course-reference" in out
