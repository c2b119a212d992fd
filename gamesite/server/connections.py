"""How many connections the server holds, and for how long."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_CONNECTIONS = 10_000
OWN_FILES = 100  # For the database, static files, uploads, and connections being turned away.
HEAD_SECONDS = 30  # For a request's line and headers.
MAX_HEAD_BYTES = 256 * 1024
PARTING_SECONDS = 0.5  # For the request of a connection that is turned away.
MAX_PARTING = 20

_FULL = (
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nRefresh: 5\r\nConnection: close\r\n"
    b"Content-Type: text/plain\r\n\r\n"
    b"Gamesite is full just now. This page will try again in a few seconds.\n"
)
_TOO_LONG = (
    b"HTTP/1.1 400 Bad Request\r\nContent-Length: 35\r\nConnection: close\r\n"
    b"Content-Type: text/plain\r\n\r\nThe request's headers are too long."
)

Address = tuple[object, ...]  # A host and a port.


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
    """When the server is full, an idle connection makes room. If none is idle, it says so.

    It extends the callbacks of asyncio and httptools, and `shutdown`. It uses none of uvicorn's
    attributes, which are private.
    """

    is_full: ClassVar[Callable[[int], bool]]  # given the number of HTTP connections
    _open: ClassVar[dict[Address, "Connection"]] = {}
    _parting: ClassVar[deque["Connection"]] = deque()  # The latest that were turned away.
    _is_turned_away = _is_receiving = False
    _unanswered = _head_bytes = 0
    _head_timer: asyncio.TimerHandle | None = None

    @classmethod
    def answered(cls, client: Address) -> None:
        if connection := cls._open.get(client):
            connection._unanswered -= 1

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._transport = transport
        self._client: Address = tuple(transport.get_extra_info("peername") or ())[:2]
        if Connection.is_full(len(self._open)) and not self._make_room():
            self._turn_away()
        else:
            self._open[self._client] = self
            self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_turned_away:
            self._close(_FULL)
            return
        super().data_received(data)
        self._head_bytes = self._head_bytes + len(data) if self._head_timer else 0
        if self._head_bytes > MAX_HEAD_BYTES:
            self._close(_TOO_LONG)
        elif self._transport.get_protocol() is not self:  # It has become a WebSocket.
            self._forget()

    def on_message_begin(self) -> None:
        self._unanswered += 1
        self._is_receiving = True
        self._await_head()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._stop_awaiting_head()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_receiving = False
        super().on_message_complete()

    def shutdown(self) -> None:
        """Ctrl-C waits for Django, but not for a slow upload or download."""
        if self._is_receiving or self._transport.get_write_buffer_size():
            self._transport.abort()
        else:
            super().shutdown()

    def _await_head(self) -> None:
        if not self._head_timer:
            self._head_timer = asyncio.get_running_loop().call_later(HEAD_SECONDS, self._close)

    def _stop_awaiting_head(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
            self._head_timer = None

    def _turn_away(self) -> None:
        """Waits for the request, since closing before it has been read can lose the answer."""
        self._is_turned_away = True
        asyncio.get_running_loop().call_later(PARTING_SECONDS, self._close, _FULL)
        self._parting.append(self)
        if len(self._parting) > MAX_PARTING:  # Or a rush would use up the files that Django needs.
            self._parting.popleft()._close(_FULL)

    def _make_room(self) -> bool:
        for other in self._open.values():
            if not (other._unanswered or other._head_timer):
                other._close()
                return True
        return False

    def _close(self, answer: bytes = b"") -> None:
        self._forget()
        if not self._transport.is_closing():
            self._transport.write(answer)
            self._transport.close()

    def _forget(self) -> None:
        self._stop_awaiting_head()
        if self._open.get(self._client) is self:
            del self._open[self._client]
