"""One end of a connection that carries JSON values, and trusts the other end with nothing."""

import json
import socket
import time
from contextlib import suppress

from games.common.text import printable
from games.trains.remote.stream import Stream

MAX_MESSAGE_BYTES = 1024 * 1024
_PACKET_BYTES = 16 * 1024


class Wire:
    """Every method may raise OSError; those that read may also raise BrokenStream."""

    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self._stream = Stream()
        with suppress(OSError):  # Some systems refuse once the other end has hung up.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self, value: object, seconds: float | None = None) -> None:
        self.socket.settimeout(seconds)
        self.socket.sendall(json.dumps(value).encode() + b"\n")

    def receive(self, seconds: float | None = None, limit: int = MAX_MESSAGE_BYTES) -> object:
        """The next value. Raises TimeoutError, and may then be asked again.

        What has arrived is read even when the time is up: it is not the other end's fault if
        this one was too busy to look.
        """
        due = None if seconds is None else time.monotonic() + seconds
        while (value := self._stream.take(limit)) is None:
            self._stream.add(self._next_packet(due))
        return value

    def unfinished(self) -> str:
        """The start of a value that was cut off or broken, fit to be shown."""
        return printable(self._stream.unfinished(), longest=200)

    def close(self) -> None:
        self.socket.close()

    def _next_packet(self, due: float | None) -> bytes:
        self.socket.settimeout(None if due is None else max(due - time.monotonic(), 0))
        try:
            packet = self.socket.recv(_PACKET_BYTES)
        except TimeoutError:
            if due is None:  # The system has given up on the connection.
                raise
            return self._next_packet(due)  # One last look, without waiting.
        except BlockingIOError:
            raise TimeoutError from None
        if not packet:
            raise ConnectionError("The connection was closed.")
        return packet
