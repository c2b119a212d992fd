"""How throughput changes from one worker to two."""

import tempfile
import time

from benchmarks.inputs import tournament
from benchmarks.report import figure
from benchmarks.site import play, wait_for_result
from tests.databases import POSTGRESQL
from tests.servers import Site

TOURNAMENTS = 8
PLAYERS = 5000


def main() -> None:
    data = tournament(PLAYERS)
    seconds = []
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        site.serve("--no-worker")
        admin = site.admin()
        for _ in range(2):
            site.start("worker").wait_for_output("is running")
            play(admin, data)  # By its end, the new worker has warmed up.
            start = time.perf_counter()
            paths = [admin.post("/tournaments/new/", map=data).path for _ in range(TOURNAMENTS)]
            for path in paths:
                wait_for_result(admin, path)
            seconds.append(time.perf_counter() - start)
    database = "PostgreSQL" if POSTGRESQL else "SQLite"
    figure(f"Throughput of two workers against one, on {database}", seconds[0] / seconds[1], "×")
