"""A real xserver in a thread, on a port of its own, and clients to go with it."""

import json
import socket
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from games.trains.harnesses import xclients, xserver
from games.trains.harnesses.options import DEFAULTS
from games.trains.input.sources import Source
from games.trains.input.writing import tournament_to_text
from games.trains.player import ANSWER_SECONDS
from games.trains.remote import lobby
from games.trains.remote.addresses import LOOPBACK, listen
from tests.trains.scenery import LINE, REDS

TIMEOUT = 60


def input_for(*players, game_map=LINE):
    return tournament_to_text(game_map, players, REDS[:40]).encode()


def options(**given):
    return Namespace(**DEFAULTS | given)


class Network:
    """The port is open from the start, so clients can queue up before the server runs."""

    def __init__(self, stack, monkeypatch):
        self._stack = stack
        self._monkeypatch = monkeypatch
        self._threads = stack.enter_context(ThreadPoolExecutor(8))
        self.listener = stack.enter_context(listen(LOOPBACK, 0))
        self.port = self.listener.getsockname()[1]
        monkeypatch.setattr(xserver, "listen", lambda *_: self.listener)

    def connect(self, says=b""):
        connection = socket.create_connection((LOOPBACK, self.port), TIMEOUT)
        self._stack.enter_context(connection).sendall(says)
        return connection

    def meanwhile(self, work, *arguments):
        """The other end may hang up on it."""

        def run():
            with suppress(OSError):
                return work(*arguments)

        return self._threads.submit(run)

    def clients(self, given, **chosen):
        chosen = options(port=self.port, host=LOOPBACK, **chosen)
        return self._threads.submit(xclients.answer, Source("input", given), chosen)

    def serve(self, given=None, *, expecting=None, **chosen):
        """The result. With `expecting`, that many sign-ups end the wait, as 50 would."""
        if expecting:
            self._monkeypatch.setattr(lobby, "MAX_PLAYERS", expecting)
        chosen = options(
            **{"host": LOOPBACK, "port": 0, "wait": TIMEOUT, "timeout": ANSWER_SECONDS} | chosen
        )
        return json.loads(xserver.answer(Source("input", given or input_for()), chosen))


@pytest.fixture
def network(monkeypatch):
    with ExitStack() as stack:
        yield Network(stack, monkeypatch)
