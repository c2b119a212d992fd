"""A running site, what its web process uses, and pairs of players on it."""

import asyncio
import mmap
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.live.pages import Page
from benchmarks.live.pair import Log, Pair
from tests.servers import Process, Site

AT_ONCE = 8  # Pairs that are being set up.


class Server(NamedTuple):
    site: Site
    process: Process
    page: type[Page]

    def megabytes(self) -> float:
        pages = Path(f"/proc/{self.process.popen.pid}/statm").read_text().split()[1]
        return int(pages) * mmap.PAGESIZE / 1e6

    @asynccontextmanager
    async def pairs(self, browsers: int, log: Log, moves: int = 0) -> AsyncIterator[list[Pair]]:
        """Each is up to `moves` into a game. At the end, their games are checked."""
        pairs = [Pair(int(self.site.port), self.page, log, seed) for seed in range(browsers // 2)]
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
def serving(command: Sequence[str], page: type[Page], *options: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, Site(folder, command) as site:
        yield Server(site, site.serve(*options), page)
