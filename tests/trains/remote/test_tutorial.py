"""Follows docs/writing-a-bot.md: saves its files, types its commands, and expects its output."""

import json
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from select import select
from shutil import copytree

import pytest

from games.trains.plugins import sandboxed
from games.trains.sample import FOLDER
from tests.trains.remote.conftest import TIMEOUT

ROOT = Path(__file__).resolve().parents[3]
PAGE = (ROOT / "docs/writing-a-bot.md").read_text(encoding="utf-8")
FILES = re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL)
XMANAGER, XSERVER, CLIENT, XCLIENTS = re.findall(r"```console\n\$ (.*?)\n(.*?)```", PAGE, re.DOTALL)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are for sh")


@pytest.fixture
def terminal(tmp_path):
    copytree(FOLDER, tmp_path / "games/trains/sample")
    (tmp_path / "bots").mkdir()
    for name, text in FILES:
        (tmp_path / name).write_text(text)
    # The commands as an install makes them, for someone who has only the requirements.
    commands = tmp_path / "commands"
    commands.mkdir()
    for name in ("xmanager", "xclients"):
        program = f"from games.trains.harnesses.{name} import main; raise SystemExit(main())"
        (commands / name).write_text(f'#!/bin/sh\nexec python3 -P -c "{program}" "$@"\n')
        (commands / name).chmod(0o755)
    path = os.pathsep.join([str(commands), sysconfig.get_path("scripts"), os.environ["PATH"]])
    return lambda line: subprocess.Popen(
        line,
        shell=True,
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "PYTHONPATH": str(ROOT)},
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_the_bot_as_a_file(terminal):
    sandboxed.prepare()  # Or the command would say that it is building.
    line, output = XMANAGER
    assert terminal(line).communicate(timeout=TIMEOUT) == (output, "")


def test_the_bot_as_a_client(terminal, network):
    """The server runs in this process, so that the test need not sit through its wait."""
    port = re.search(r"\d+", XSERVER[0])[0]
    client = terminal(CLIENT[0].replace(port, str(network.port)))
    assert select([network.listener], [], [], TIMEOUT)[0]  # It is the oldest.
    rivals = terminal(XCLIENTS[0].replace(port, str(network.port)))
    cards = Path(XSERVER[0].partition("< ")[2]).name
    assert network.serve((FOLDER / cards).read_bytes(), expecting=5) == json.loads(XSERVER[1])
    assert client.communicate(timeout=TIMEOUT) == (CLIENT[1], "")
    assert rivals.communicate(timeout=TIMEOUT) == ("", XCLIENTS[1])
