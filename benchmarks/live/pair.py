"""Two friends who play Tic-Tac-Toe by link, and then a rematch, and so on."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from random import Random

from benchmarks.live.browser import Browser
from benchmarks.live.pages import Page
from games.tic_tac_toe.rules import Board

TIMEOUT_SECONDS = 30


@dataclass
class Log:
    delays: list[float] = field(default_factory=list)  # From a click to the other page.
    errors: list[str] = field(default_factory=list)
    lost_moves: int = 0  # The games that lack a move which the server had acknowledged.


class Pair:
    def __init__(self, port: int, log: Log, seed: int) -> None:
        self.pages = [Page(Browser(port), log.errors) for _ in "XO"]
        self._log = log
        self._random = Random(seed)
        self._game = ""
        self._boards: dict[str, Board] = {}  # by the game's address

    async def meet(self, max_moves: int) -> None:
        """Begins a game with a few moves, so that the pairs do not all finish together."""
        x, o = browsers = [page.browser for page in self.pages]
        await x.ask("/tic-tac-toe/")
        form = {"opponent": "friend", "name": "Ann", "mark": "X"}
        self._game = (await x.ask("/tic-tac-toe/", form)).redirect
        await o.ask(self._game)
        await o.ask(f"{self._game}join/", {"name": "Bob"})
        board = Board()
        for turn in range(self._random.randint(0, max_moves)):
            cell = self._random.choice(board.legal_moves)
            await browsers[turn % 2].ask(f"{self._game}move/", {"cell": cell})
            board = board.play(cell)
        self._boards[self._game] = board

    async def open_pages(self) -> None:
        for page in self.pages:
            await page.open(self._game)

    async def play(self, thinking: tuple[float, float], until: float) -> None:
        try:
            await asyncio.sleep(self._random.uniform(0, thinking[1]))
            while time.monotonic() + (pause := self._random.uniform(*thinking)) < until:
                await asyncio.sleep(pause)
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await (self._rematch() if self._boards[self._game].outcome else self._move())
        except Exception as error:  # noqa: BLE001 (whatever went wrong, it counts)
            self._log.errors.append(repr(error))

    def close_pages(self) -> None:
        for page in self.pages:
            page.close()
            page.browser.close()

    async def check_records(self) -> None:
        browser = self.pages[0].browser
        for game, board in self._boards.items():
            stored = json.loads((await browser.ask(f"{game}record.json")).text)["moves"]
            self._log.lost_moves += stored != list(board.moves)
        browser.close()

    async def _move(self) -> None:
        board = self._boards[self._game]
        turn, cell = len(board.moves), self._random.choice(board.legal_moves)
        mover, other = self.pages[turn % 2], self.pages[1 - turn % 2]
        clicked = time.perf_counter()

        async def click() -> None:
            await mover.click("move", cell=cell)
            self._boards[self._game] = board.play(cell)

        async def see() -> None:
            await other.wait_to_show(self._game, turn + 1)
            self._log.delays.append(time.perf_counter() - clicked)

        await asyncio.gather(click(), see())

    async def _rematch(self) -> None:
        self._game = await self.pages[0].click("rematch")
        self._boards[self._game] = Board()
        await self.pages[1].wait_to_show(self._game, 0)
        self.pages.reverse()
