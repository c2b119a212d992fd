"""One process's WebSockets, as an ASGI application. A socket only says what has changed."""

import asyncio
import threading
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from math import ceil
from typing import Any, NoReturn
from urllib.parse import parse_qs

from django.conf import settings

from games.common.live import attendance, listener, signals, tickets
from games.common.live.presence import Visit
from games.common.live.signals import EVERYTHING

MAX_SOCKETS_PER_VISITOR = 30
PING_SECONDS = 45  # A page answers each ping, so both ends notice a dead link.
PRESENCE_PING_SECONDS = 10  # For a page that keeps its visitor here, since a dead phone must not.
PONG_SECONDS = 10

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Hub:
    def __init__(self, max_sockets: int) -> None:
        self._max_sockets = max_sockets
        self.sockets = 0
        self._sockets_of: Counter[str] = Counter()  # by visitor
        self._watchers: dict[str, set[Send]] = defaultdict(set)  # by topic
        self._visits: Counter[Visit] = Counter()  # the sockets of each
        self._sending: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        """Serves one socket. A page that is turned away polls instead."""
        await receive()
        held = _tickets_of(scope) if _is_our_page(scope) else []
        if not held or not self._has_room_for(held[0].visitor):
            return await send({"type": "websocket.close"})
        visitor = held[0].visitor
        visits = {Visit(each.place, visitor) for each in held if each.place}
        topics = {EVERYTHING}.union(*(each.topics for each in held))
        self.sockets += 1
        self._sockets_of[visitor] += 1
        self._visits.update(visits)
        try:
            with suppress(OSError):
                await send({"type": "websocket.accept"})
                for topic in topics:
                    self._watchers[topic].add(send)
                await _stay_connected(
                    receive, send, PRESENCE_PING_SECONDS if visits else PING_SECONDS
                )
        finally:
            self.sockets -= 1
            _subtract(self._sockets_of, [visitor])
            _subtract(self._visits, visits)
            for topic in topics:
                self._watchers[topic].discard(send)
                if not self._watchers[topic]:
                    del self._watchers[topic]

    async def run(self) -> NoReturn:
        """Passes signals on to the sockets, and keeps their visitors checked in."""
        loop = asyncio.get_running_loop()

        def deliver(words: list[str]) -> None:
            loop.call_soon_threadsafe(self._deliver, words)

        threading.Thread(target=listener.listen, args=[deliver], daemon=True).start()
        await attendance.keep(self._visits)

    def _has_room_for(self, visitor: str) -> bool:
        own = self._sockets_of[visitor]
        return self.sockets < self._max_sockets and own < MAX_SOCKETS_PER_VISITOR

    def _deliver(self, words: Iterable[str]) -> None:
        for word in dict.fromkeys(words):
            for send in self._watchers.get(signals.without_version(word), ()):
                task = asyncio.create_task(_say(send, word))
                self._sending.add(task)  # Or it could be collected before it has run.
                task.add_done_callback(self._sending.discard)


def _subtract(counts: Counter[Any], less: Iterable[Any]) -> None:
    """As `-=`, which would walk all the counts."""
    for key in less:
        counts[key] -= 1
        if not counts[key]:
            del counts[key]


def _tickets_of(scope: Message) -> list[tickets.Ticket]:
    return tickets.read(parse_qs(scope["query_string"].decode("latin-1")).get("ticket", []))


def _is_our_page(scope: Message) -> bool:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    origin = headers.get(b"origin", "")
    return bool(origin) and (
        origin == settings.PUBLIC_URL or origin.partition("://")[2] == headers.get(b"host")
    )


async def _stay_connected(receive: Receive, send: Send, ping_seconds: int) -> None:
    """Returns when the page has gone, or has not answered a ping."""
    clock, has_answered = asyncio.get_running_loop().time, True
    while True:
        # In whole seconds, so that one wake-up of an idle server serves many sockets.
        due = ceil(clock()) + (ping_seconds if has_answered else PONG_SECONDS)
        try:
            async with asyncio.timeout_at(due):
                message = await receive()
        except TimeoutError:
            if not has_answered:
                return
            has_answered = False
            await _say(send, "ping")
        else:
            if message["type"] == "websocket.disconnect":
                return
            has_answered = True


async def _say(send: Send, text: str) -> None:
    with suppress(OSError, RuntimeError):  # The socket has just closed.
        await send({"type": "websocket.send", "text": text})
