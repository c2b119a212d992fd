import io
import sys
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

import pytest


class Finished(NamedTuple):
    status: int
    out: str
    err: str


Command = Callable[[str, bytes], Finished]


@pytest.fixture
def command(monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> Command:
    """Runs a command line in this process, which is far quicker than starting another."""

    def run(line: str, standard_input: bytes) -> Finished:
        monkeypatch.setattr(sys, "argv", line.split())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(standard_input)))
        try:
            status = import_module(f"games.trains.harnesses.{sys.argv[0]}").main()
        except SystemExit as stop:
            status = stop.code
        return Finished(status, *capsys.readouterr())

    return run
