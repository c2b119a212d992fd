"""Small programs in the sandbox."""

from contextlib import closing
from textwrap import dedent

from games.sandbox import FUEL_A_SECOND, Limits, Source
from games.sandbox.program import Program
from games.trains.plugins.sandbox import IMAGE  # Any image would do, and this one is built anyway.

LIMITS = Limits(memory_mb=64, answer_length=1000, printed_bytes=2000)
FUEL = 2 * FUEL_A_SECOND
LITTLE_FUEL = FUEL_A_SECOND // 10


def program(text, limits=LIMITS, imports=()):
    source = text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode()
    return closing(Program(IMAGE, Source("mine.py", source), limits, imports))


def run(text, fuel=FUEL, **options):
    with program(text, **options) as running:
        return running.load(fuel, "seed")
