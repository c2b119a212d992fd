"""The pipes between a process of ours and its child."""

import os
import pickle
from contextlib import suppress
from typing import IO, Any


def private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """A child's ends, out of reach of `input` and `print`, even at the level of descriptors."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return pipes


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """None once the other side has gone."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        return pickle.load(pipe)
