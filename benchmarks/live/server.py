"""A running site, what its web process uses, and pairs of players on it."""

import asyncio
import mmap
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.live.browser import Browser
from benchmarks.live.pair import Log, Pair
from benchmarks.servers import Process, Site, new_site

AT_ONCE = 8  # Pairs that are being set up.
ROUND_TRIPS = 1000


class Server(NamedTuple):
    site: Site
    process: Process

    def megabytes(self) -> float:
        pages = Path(f"/proc/{self.process.popen.pid}/statm").read_text().split()[1]
        return int(pages) * mmap.PAGESIZE / 1e6

    async def round_trip(self) -> tuple[float, float]:
        """The median time of a request that does next to nothing, and the server's CPU for one."""
        browser, times = Browser(int(self.site.port)), []
        await browser.ask("/healthz")
        before = self.process.cpu_seconds()
        for _ in range(ROUND_TRIPS):
            start = time.perf_counter()
            await browser.ask("/healthz")
            times.append(time.perf_counter() - start)
        browser.close()
        return median(times), (self.process.cpu_seconds() - before) / ROUND_TRIPS

    @asynccontextmanager
    async def pairs(self, browsers: int, log: Log, moves: int = 0) -> AsyncIterator[list[Pair]]:
        """Each is up to `moves` into a game. At the end, their games are checked."""
        pairs = [Pair(int(self.site.port), log, seed) for seed in range(browsers // 2)]
        for batch in batches(pairs):
            await asyncio.gather(*(pair.meet(moves) for pair in batch))
        yield pairs
        for pair in pairs:
            pair.close_pages()
        for pair in pairs:
            await pair.check_records()


def batches(pairs: list[Pair]) -> list[list[Pair]]:
    return [pairs[start : start + AT_ONCE] for start in range(0, len(pairs), AT_ONCE)]


@contextmanager
def serving(*options: str) -> Iterator[Server]:
    with new_site() as site:
        yield Server(site, site.serve(*options))
