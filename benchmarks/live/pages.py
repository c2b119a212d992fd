"""A page of Tic-Tac-Toe, which asks the server for what static/site/live.js would."""

import asyncio
import re
import secrets
from collections import defaultdict
from collections.abc import Coroutine
from html import unescape
from typing import Any, NamedTuple
from urllib.parse import urlencode

from websockets.asyncio.client import connect

from benchmarks.live.browser import Answer, Browser

GAP_SECONDS = 0.2
PART = re.compile(r'id="([\w-]+)"[^>]* data-live="(.*?)" data-topics="(.*?)" data-ticket="(.*?)"')


class Part(NamedTuple):
    url: str
    topics: list[str]
    ticket: str


class Page:
    def __init__(self, browser: Browser, errors: list[str]) -> None:
        self.browser = browser
        self._errors = errors
        self._url = ""
        self._parts: dict[str, Part] = {}
        self._version = self._moves = 0
        self._has_changed = asyncio.Event()
        self._is_idle = asyncio.Event()  # No click is on its way.
        self._scripts: set[asyncio.Task[None]] = set()

    async def open(self, url: str) -> None:
        self.close()
        answer = await self.browser.ask(url)
        self._url = url
        self._is_idle.set()
        self._show(answer.text)
        self._run(self._listen())

    def close(self) -> None:
        for script in self._scripts - {asyncio.current_task()}:
            script.cancel()

    async def click(self, action: str, **fields: object) -> str:
        """The page's address afterwards."""
        self._is_idle.clear()
        form = fields | {"version": self._version, "seen": self._moves}
        form["edit_id"] = secrets.token_hex(16)
        await self._take(await self.browser.ask(f"{self._url}{action}/", form, htmx=True))
        self._is_idle.set()
        return self._url

    async def wait_to_show(self, url: str, moves: int) -> None:
        while (self._url, self._moves) != (url, moves):
            self._has_changed.clear()
            await self._has_changed.wait()

    async def _take(self, answer: Answer) -> None:
        if answer.redirect:
            await self.open(answer.redirect)
        elif answer.text:
            self._url = answer.new_address or self._url
            self._show(answer.text)

    def _show(self, html: str) -> None:
        for name, url, topics, ticket in PART.findall(html):
            self._parts[name] = Part(unescape(url), topics.split(), ticket)
        if found := re.search(r'"seen": (\d+).*?name="version" value="(\d+)"', html, re.DOTALL):
            self._moves, self._version = int(found[1]), int(found[2])
            self._has_changed.set()

    def _run(self, script: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(script)
        self._scripts.add(task)
        task.add_done_callback(self._note_end)

    def _note_end(self, task: asyncio.Task[None]) -> None:
        self._scripts.discard(task)
        if not task.cancelled() and task.exception():
            self._errors.append(repr(task.exception()))

    async def _listen(self) -> None:
        tickets = urlencode([("ticket", part.ticket) for part in self._parts.values()])
        host = self.browser.host
        async with connect(
            f"ws://{host}/live/?{tickets}",
            additional_headers={"Origin": f"http://{host}", "Cookie": self.browser.cookies},
            ping_interval=None,
            proxy=None,
        ) as socket:
            heard: dict[str, asyncio.Queue[str]] = defaultdict(asyncio.Queue)
            for name in self._parts:
                heard[name].put_nowait("*")
                self._run(self._keep_fresh(name, heard[name]))
            while True:
                if (word := str(await socket.recv())) == "ping":
                    await socket.send("pong")
                for name, part in self._parts.items():
                    if _topic(word) in {"*", *map(_topic, part.topics)}:
                        heard[name].put_nowait(word)

    async def _keep_fresh(self, name: str, heard: asyncio.Queue[str]) -> None:
        clock = asyncio.get_running_loop().time
        while True:
            words = [await heard.get()]
            await self._is_idle.wait()
            words += [heard.get_nowait() for _ in range(heard.qsize())]
            part, began = self._parts[name], clock()
            if all("@" in word and word in part.topics for word in words):
                continue
            answer = await self.browser.ask(part.url, htmx=True)
            if self._is_idle.is_set() and self._parts[name] is part:
                await self._take(answer)
                if answer.redirect:
                    return
            else:  # A click has overtaken it.
                for word in words:
                    heard.put_nowait(word)
            await asyncio.sleep(began + GAP_SECONDS - clock())


def _topic(word: str) -> str:
    return word.partition("@")[0]
