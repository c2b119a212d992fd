"""`xmanager` as a whole process, against a Python that does nothing."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.inputs import tournament
from benchmarks.report import figure

XMANAGER = [str(Path(sys.executable).with_name("xmanager"))]
ROUNDS = 7
# A child starts with its parent's peak memory, so a small parent has to do the measuring.
PEAK_MEMORY = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


class Run(NamedTuple):
    seconds: float
    output: bytes


def main() -> None:
    inputs = [tournament(players) for players in (50, 1000, 10_000)]
    # Interleaved, so that the machine's changes of speed affect every size alike.
    rounds = [
        [run([sys.executable, "-c", "pass"]), *(run(XMANAGER, data) for data in inputs)]
        for _ in range(ROUNDS)
    ]
    idle, small, medium, large = (
        median(r.seconds for r in runs) for runs in zip(*rounds, strict=True)
    )
    figure("python -c pass", 1000 * idle, " ms")
    figure("50 players against python -c pass", small / idle, "×", at_most=7)
    figure("1,000 players against python -c pass", medium / idle, "×", at_most=30)
    figure("10,000 players against 1,000", large / medium, "×", at_most=12)
    figure("Memory for 10,000 players", weigh(inputs[-1])[1], " MB", at_most=100)

    seconds, megabytes = weigh(tournament(50_000))
    figure("50,000 players against 10,000", seconds / large, "×")
    figure("Memory for 50,000 players", megabytes, " MB")
    big_map_seconds, megabytes = weigh(tournament(50_000, cities=500, connections=5000))
    figure("50,000 players on the largest map against the usual", big_map_seconds / seconds, "×")
    figure("Memory for both limits at once", megabytes, " MB")


def run(command: Sequence[str], data: bytes = b"") -> Run:
    # Users' bytecode is cached.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile() as file:
        file.write(data)
        file.seek(0)
        start = time.perf_counter()
        output = subprocess.check_output(command, stdin=file, env=environment)
        return Run(time.perf_counter() - start, output)


def weigh(data: bytes, command: Sequence[str] = XMANAGER) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    seconds, peak = run([sys.executable, "-c", PEAK_MEMORY, *command], data)
    return seconds, int(peak) / (1024**2 if sys.platform == "darwin" else 1024)
