"""Listing and describing a folder's strategies, which runs none of them."""

import subprocess
import sys

import pytest

from games.trains import roster
from games.trains.input.problems import BadInput


def test_each_python_file_is_a_strategy(tmp_path):
    for name in ("long_haul.py", "2fast.py", "_shared.py", ".hidden.py", "notes.txt"):
        (tmp_path / name).write_text("raise SystemExit")
    (tmp_path / "folder.py").mkdir()
    added = set(roster.strategy_names(tmp_path)) - set(roster.strategy_names())
    assert added == {"Long-Haul", "2Fast"}


@pytest.mark.parametrize(
    ("source", "description"),
    [
        ("raise SystemExit\nclass A:\n  description = ('Builds '\n 'fast.')", "Builds fast."),
        ("class A:\n  description: str = 'Waits.'", "Waits."),
        ("class A:\n  description = input()", "A plug-in that does not say how it plays."),
        ("class A(:\0", "A plug-in that does not say how it plays."),
    ],
)
def test_a_description_is_read_and_not_run(tmp_path, source, description):
    (tmp_path / "mine.py").write_text(source)
    assert roster.describe("Mine", tmp_path) == description
    assert roster.describe("Cheat", tmp_path) == roster.describe("Cheat")


@pytest.mark.parametrize(
    ("files", "owner"),
    [
        (["hold10.py"], "the house strategy Hold-10"),
        (["my_bot.py", "mybot.py"], "my_bot.py"),
        (["surveyor.py"], "the house strategy Surveyor"),
    ],
)
def test_two_strategies_cannot_share_a_name(tmp_path, files, owner):
    for name in files:
        (tmp_path / name).touch()
    with pytest.raises(BadInput, match=f"{files[-1]}: the name .* is taken by {owner}; rename"):
        roster.strategy_names(tmp_path)


def test_a_folder_that_does_not_exist(command, tmp_path):
    status, out, err = command(f"xmanager --strategies {tmp_path / 'nowhere'}", b"")
    assert (status, out) == (2, "")
    assert "cannot read this folder of strategies" in err


def test_a_plain_run_loads_nothing_for_plug_ins_or_the_network():
    program = "import sys, games.trains.harnesses.xmanager; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"socket", "subprocess", "games.trains.plugins", "games.trains.remote"} & {*loaded}
