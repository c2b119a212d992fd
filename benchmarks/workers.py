"""How throughput changes from one worker to two."""

import time
from statistics import median

from benchmarks.environment import POSTGRESQL
from benchmarks.inputs import tournament
from benchmarks.report import figure
from benchmarks.servers import new_site
from benchmarks.site import wait_for_result
from benchmarks.visitor import Visitor

ROUNDS = 5
TOURNAMENTS = 4
PLAYERS = 5000


def main() -> None:
    data = tournament(PLAYERS)
    ratios = []
    with new_site() as site:
        site.serve("--no-worker")
        site.start("worker").wait_for_output("is running")
        admin = site.admin()
        for _ in range(ROUNDS):
            alone = seconds_for_all(admin, data)
            second = site.start("worker")
            second.wait_for_output("is running")
            ratios.append(alone / seconds_for_all(admin, data))
            second.stop()
    database = "PostgreSQL" if POSTGRESQL else "SQLite"
    figure(f"Throughput of two workers against one, on {database}", median(ratios), "×")


def seconds_for_all(admin: Visitor, data: bytes) -> float:
    start = time.perf_counter()
    for path in [admin.post("/tournaments/new/", map=data).path for _ in range(TOURNAMENTS)]:
        wait_for_result(admin, path)
    return time.perf_counter() - start
