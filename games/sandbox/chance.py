"""Runs in the sandbox. What a program sees of chance and of the clock follows from a seed."""

import datetime
import itertools
import os
import random
import time
from types import ModuleType
from typing import Any

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
_entropy = random.Random()
_seed = random.Random.seed


def fix_chance(module: ModuleType, seed: str) -> None:
    """Even for a program that seeds `random` itself, from the clock or from nothing."""
    _entropy.seed(seed)
    random.Random.seed = _seed_from_entropy  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed
    random.seed()
    os.urandom = vars(random)["_urandom"] = _entropy.randbytes
    # Each look at the clock takes a millisecond, so that a loop that watches it ends.
    milliseconds = itertools.count(_entropy.getrandbits(40))
    for clock in _CLOCKS:
        setattr(time, clock, lambda: next(milliseconds) / 1000)
        setattr(time, f"{clock}_ns", lambda: next(milliseconds) * 1_000_000)
    datetime.datetime = _Datetime  # type: ignore[misc]


def _seed_from_entropy(self: random.Random, a: Any = None, version: int = 2) -> None:
    _seed(self, _entropy.getrandbits(64) if a is None else a, version)


class _Datetime(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> "_Datetime":
        return cls.fromtimestamp(time.time(), tz)
