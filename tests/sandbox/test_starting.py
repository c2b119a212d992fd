"""The system may refuse to start an instance, and agree a moment later."""

import pytest
from wasmtime import WasmtimeError
from wasmtime.component import Linker

from games.sandbox import SandboxError
from tests.sandbox.programs import run


def refuse(monkeypatch, times):
    """As Linux does while it holds a page of the image, which no test can time."""
    instantiate, refusals = Linker.instantiate, iter(range(times))

    def refusing(*arguments):
        if next(refusals, None) is not None:
            raise WasmtimeError("cannot add seals to the memfd")
        return instantiate(*arguments)

    monkeypatch.setattr(Linker, "instantiate", refusing)


def test_a_refusal_that_passes_goes_unnoticed(monkeypatch):
    refuse(monkeypatch, times=2)
    assert run("print(1)").printed == "1\n"


def test_a_refusal_that_stays_is_our_fault(monkeypatch):
    refuse(monkeypatch, times=100)
    with pytest.raises(SandboxError, match="cannot add seals"):
        run("")
