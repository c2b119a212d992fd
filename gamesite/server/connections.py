"""How many connections the server holds, and for how long."""

import asyncio
import sys
from collections import deque
from contextlib import suppress
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_CONNECTIONS = 10_000
OWN_FILES = 100  # For the database, static files, uploads, and connections being turned away.
HEAD_SECONDS = 30  # For a request's line and headers.
HEAD_BYTES = 256 * 1024
PARTING_SECONDS = 0.5  # For the request of a connection that is turned away.
MAX_PARTING = 20

_FULL = (
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nRefresh: 5\r\nConnection: close\r\n"
    b"Content-Type: text/plain\r\n\r\n"
    b"Gamesite is full just now. This page will try again in a few seconds.\n"
)


def max_connections() -> int:
    """Raises the limit on open files, which is only 256 on a Mac, as far as the system lets it."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + OWN_FILES
    if 0 <= soft < wanted:  # A negative limit is none.
        with suppress(OSError, ValueError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard)
            )
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return MAX_CONNECTIONS if soft < 0 else max(min(soft, wanted) - OWN_FILES, 1)


class Connection(HttpToolsProtocol):
    """When the server is full, an idle connection makes room. If none is idle, it says so."""

    most: ClassVar[int]
    _parting: ClassVar[deque["Connection"]] = deque()  # The latest that were turned away.
    _is_turned_away = False
    _head_timer: asyncio.TimerHandle | None = None
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._is_turned_away = len(self.connections) >= self.most and not self._make_room()
        super().connection_made(transport)
        if self._is_turned_away:
            self._turn_away()
        else:
            self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_awaiting_head()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_turned_away:
            self._say_full()
            return
        super().data_received(data)
        self._head_bytes = self._head_bytes + len(data) if self._head_timer else 0
        if self._head_bytes > HEAD_BYTES:
            self.send_400_response("The request's headers are too long.")

    def on_message_begin(self) -> None:
        self._await_head()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._stop_awaiting_head()
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        # Every open page has an idle connection, which need not keep its last request in memory.
        if self.timeout_keep_alive_task and not (self._head_timer or self.cycle.more_body):
            self.cycle = self.scope = self.headers = None  # type: ignore[assignment]

    def shutdown(self) -> None:
        """Ctrl-C waits for Django, but not for a slow upload or download."""
        if self.flow.write_paused or (self.cycle and self.cycle.more_body):
            self.transport.abort()
        else:
            super().shutdown()

    def _await_head(self) -> None:
        if not self._head_timer:
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_awaiting_head(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
            self._head_timer = None

    def _turn_away(self) -> None:
        """Waits for the request, since closing before it has been read can lose the answer."""
        self.connections.discard(self)
        self.loop.call_later(PARTING_SECONDS, self._say_full)
        self._parting.append(self)
        if len(self._parting) > MAX_PARTING:  # Or a rush would use up the files that Django needs.
            self._parting.popleft()._say_full()

    def _say_full(self) -> None:
        if not self.transport.is_closing():
            self.transport.write(_FULL)
            self.transport.close()

    def _make_room(self) -> bool:
        for other in self.connections:
            if isinstance(other, Connection) and other.timeout_keep_alive_task:
                self.connections.discard(other)
                other.transport.close()
                return True
        return False
