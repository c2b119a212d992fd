"""Cases that are kept outside the repository, because they are not ours to publish."""

import json
from pathlib import Path

import pytest

from games.trains.rules import RULE_SETS
from tests.trains.conftest import Command

CASES = Path(__file__).resolve().parents[3] / "shared" / "trains-cases"

pytestmark = [
    pytest.mark.skipif(not CASES.is_dir(), reason="no ../shared/trains-cases beside the repository")
]


@pytest.mark.parametrize(
    "line",
    [
        "xmap",
        "xlegal",
        "xstrategy",
        *(f"{name} --rules {rules}" for name in ("xref", "xmanager") for rules in RULE_SETS),
    ],
)
def test_the_cases_of_the_course(command: Command, line: str) -> None:
    inputs = sorted((CASES / "course" / line.split()[0]).glob("*-in.json"))
    assert inputs
    for path in inputs:
        expected = json.loads(path.with_name(path.name.replace("-in", "-out")).read_bytes())
        status, out, err = command(line, path.read_bytes())
        assert status == 0, f"{path.name}: {err}"
        assert json.loads(out) == expected, path.name


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("name", ["xref", "xmanager"])
def test_the_generated_cases(command: Command, name: str, rules: str) -> None:
    cases = map(json.loads, (CASES / "generated.jsonl").read_bytes().splitlines())
    numbered = [(number, case) for number, case in enumerate(cases, start=1) if name in case]
    assert numbered
    for number, case in numbered:
        given = "".join(json.dumps(case[part]) for part in ("map", "players", "cards"))
        status, out, err = command(f"{name} --rules {rules}", given.encode())
        assert status == 0, f"line {number}: {err}"
        assert json.loads(out) == case[name][rules], f"line {number}"
