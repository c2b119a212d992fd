"""A big tournament on a real site: its time, its size on disk, and its pages."""

import re
import sqlite3
import time
from contextlib import closing
from html import unescape
from statistics import median

from benchmarks import commands
from benchmarks.inputs import tournament
from benchmarks.report import figure
from benchmarks.servers import Site, new_site
from benchmarks.visitor import Visitor

PLAYERS = 10_000
ROUNDS = 3


def main() -> None:
    data = tournament(PLAYERS)
    with new_site() as site:
        site.serve()
        admin = site.admin()
        small = play(admin, tournament(30))
        before = bytes_on_disk(site)
        ratios = []
        for _ in range(ROUNDS):
            start = time.perf_counter()
            large = play(admin, data)
            ratios.append(
                (time.perf_counter() - start) / commands.run(commands.XMANAGER, data).seconds
            )
        figure("10,000 players, upload to result, against xmanager", median(ratios), "×", at_most=2)
        if before:
            grown = (bytes_on_disk(site) - before) / ROUNDS
            figure("On disk for each player", grown / PLAYERS, " bytes", at_most=500)
        for (name, big), little in zip(
            pages(admin, large).items(), pages(admin, small).values(), strict=True
        ):
            figure(
                f"{name} page at 10,000 against 30",
                seconds(admin, big) / seconds(admin, little),
                "×",
            )


def play(admin: Visitor, data: bytes) -> str:
    path = admin.post("/tournaments/new/", map=data).path
    wait_for_result(admin, path)
    return path


def wait_for_result(admin: Visitor, path: str) -> None:
    while (status := admin.get(f"{path}result.json").status) == 202:
        time.sleep(0.1)
    if status != 200:
        raise RuntimeError(f"{path} did not finish.")


def bytes_on_disk(site: Site) -> int:
    """Of the SQLite database, once its write-ahead log is folded in; 0 on PostgreSQL."""
    with closing(sqlite3.connect(site.folder / "gamesite.sqlite3")) as database:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(database.execute(query).fetchone()[0])


def pages(admin: Visitor, path: str) -> dict[str, str]:
    player = unescape(re.findall(r'href="([^"]*/player/[^"]*)"', admin.get(path).text)[0])
    return {
        "Result": path,
        "Standings": f"{path}standings/",
        "Player": player,
        "Replay": f"{path}rounds/1/tables/1/replay/",
    }


def seconds(admin: Visitor, path: str) -> float:
    def once() -> float:
        start = time.perf_counter()
        admin.get(path)
        return time.perf_counter() - start

    return median(once() for _ in range(15))
