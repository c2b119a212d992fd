import json
import subprocess
import sys
from functools import partial

from games.trains.sample import FOLDER
from tests.servers import wait_for

KINDS = ["map", "players", "cards"]
BIG_RUN = 4000
TWO_CITIES = {
    "width": 100,
    "height": 100,
    "cities": [["A", [0, 0]], ["B", [50, 50]]],
    "connections": {"A": {"B": {"red": 3}}},
}


def sample_files(**changes):
    """The sample's three files as bytes, with any of them replaced by bytes or a JSON value."""
    files = {kind: (FOLDER / f"{kind}.json").read_bytes() for kind in KINDS}
    for kind, value in changes.items():
        files[kind] = value if isinstance(value, bytes) else json.dumps(value).encode()
    return files


def crowd(size):
    """Players of whom every tenth cheats."""
    letters = str.maketrans("0123456789", "abcdefghij")
    strategies = ["Cheat", *["Hold-10", "Buy-Now", "Buy-Now"] * 3]
    return [[f"P{n:05}".translate(letters), strategies[n % 10]] for n in range(size)]


def printed_by(name, files, *options):
    program = f"from games.trains.harnesses.{name} import main; main()"
    command = [sys.executable, "-c", program, *options]
    return subprocess.check_output(command, input=b"".join(files.values()))


xmanager, xleague = partial(printed_by, "xmanager"), partial(printed_by, "xleague")


def start_big_run(admin, wait=True):
    """Over HTTP, starts a run that takes a few seconds, and waits until it is being played."""
    path = admin.post("/tournaments/new/", **big_files()).path
    if wait:
        wait_for(lambda: "Round 1: table" in admin.get(path).text)
    return path


def big_files():
    return sample_files(players=crowd(BIG_RUN))


def finishes(visitor, path):
    """The result as text, once there is one."""
    wait_for(lambda: visitor.get(f"{path}result.json").status != 202, seconds=180)
    result = visitor.get(f"{path}result.json")
    assert result.status == 200, result.text
    return result.text
