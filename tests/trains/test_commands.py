import json
import subprocess
import sys
from pathlib import Path

import pytest

from games.trains import manager
from games.trains.input.writing import map_to_json
from tests.trains.conftest import Command
from tests.trains.scenery import REDS, line

TESTS = Path(__file__).parent / "Tests"


def values(*given: object) -> bytes:
    return "\n".join(map(json.dumps, given)).encode()


MAP = map_to_json(line("ABCDE"))
PLAYERS = [["Ann", "Hold-10"], ["Bob", "Buy-Now"], ["Cy", "Cheat"]]
STATE = {
    "this": {
        "destination1": ["A", "B"],
        "destination2": ["A", "C"],
        "rails": 45,
        "cards": {"red": 11},
        "acquired": [],
    },
    "acquired": [[["A", "B", "red", 5]]],
}
EXAMPLES = {
    "xmap": (values("E", "A", MAP), True),
    "xlegal": (values(MAP, STATE, ["A", "B", "red", 5]), False),
    "xstrategy": (values(MAP, STATE), ["B", "C", "red", 5]),
    "xref": (values(MAP, PLAYERS, REDS), [[["Ann", "Bob"]], ["Cy"]]),
    "xmanager": (values(MAP, PLAYERS, REDS), [["Ann", "Bob"], ["Cy"]]),
}


@pytest.mark.parametrize("path", sorted(TESTS.glob("*-in.json")), ids=lambda path: path.name)
def test_our_own_pairs_hold_and_are_valid_course_tests(command: Command, path: Path) -> None:
    expected = path.with_name(path.name.replace("-in", "-out")).read_text()
    assert command("xmanager --strict", path.read_bytes()) == (0, expected, "")


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_real_process_answers_without_importing_django(name: str) -> None:
    given, expected = EXAMPLES[name]
    program = (
        f"import sys; from games.trains.harnesses.{name} import main; status = main(); "
        "print(*sys.modules, file=sys.stderr); sys.exit(status)"
    )
    finished = subprocess.run(
        [sys.executable, "-c", program],
        input=given,
        capture_output=True,
        check=True,
        cwd=Path(__file__).parents[2],
    )
    assert finished.stdout == values(expected) + b"\n"
    assert b"games.trains.map" in finished.stderr.split()
    unneeded = {b"django", b"msgspec", b"games.common.processes", b"games.sandbox"}
    assert unneeded.isdisjoint(finished.stderr.split())


@pytest.mark.parametrize("name", EXAMPLES)
def test_help(command: Command, name: str) -> None:
    status, out, _ = command(f"{name} --help", b"")
    assert (status, out.split()[:2]) == (0, ["usage:", name])
    assert ("--seed" in out) == (name in ("xref", "xmanager"))


@pytest.mark.parametrize("name", EXAMPLES)
def test_bad_input_is_explained_on_standard_error(command: Command, name: str) -> None:
    status, out, err = command(name, b"[1,]")
    assert (status, out) == (2, "")
    assert "standard input: line 1" in err


def test_a_departure_gets_a_notice_and_strict_refuses_it(command: Command) -> None:
    given = values(MAP, PLAYERS, REDS[:249])
    status, out, err = command("xmanager", given)
    assert (status, out) == (0, '[["Ann", "Bob"], ["Cy"]]\n')
    assert err.startswith("notice: ")
    assert command("xmanager --strict", given)[:2] == (2, "")


def test_xref_seats_eight_at_most(command: Command) -> None:
    assert command("xref", (TESTS / "3-in.json").read_bytes())[:2] == (2, "")


def test_xref_needs_enough_destinations(command: Command) -> None:
    finished = command("xref", (TESTS / "2-in.json").read_bytes())
    assert finished[:2] == (0, '"error: not enough destinations"\n')


@pytest.mark.parametrize("name", ["xref", "xmanager"])
def test_a_seed_stands_in_for_the_cards(command: Command, name: str) -> None:
    given = values(MAP, PLAYERS)
    assert command(name, given).status == 2
    assert command(f"{name} --seed 0", given).status == 0


def test_the_turn_limit_is_a_refusal(command: Command, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(manager, "TURN_LIMIT", 200)
    status, out, err = command("xmanager", (TESTS / "3-in.json").read_bytes())
    assert (status, out) == (2, "")
    assert "limit of 200 turns" in err
