"""Sign-up: clients connect and give their names, and none can hold up another."""

import os
import selectors
import socket
import sys
import time
from collections.abc import Callable, Sequence
from itertools import count, takewhile
from typing import NamedTuple, Self

from games.common.text import counted
from games.trains.input import BadInput, quote
from games.trains.remote.messages import name_from_json
from games.trains.remote.stream import BrokenStream
from games.trains.remote.wire import Wire

NAME_SECONDS = 3.0
ENOUGH_PLAYERS = 5  # to start after the first wait
MIN_SIGN_UPS = 2  # to start after the second
MAX_PLAYERS = 50

_NAME_BYTES = 16 * 1024  # with any white space before it
_DROPS_REPORTED = 20
_ACCEPTED_AT_ONCE = 32
_LAST_LOOKS = 150  # enough to empty the queue of connections, which a flood would fill for ever


class Caller(NamedTuple):
    number: int  # in the order of connecting
    wire: Wire
    address: str
    due: float  # when its name must be here


class Lobby:
    """Owns the listener and every connection, and closes them when its block ends."""

    def __init__(
        self, listener: socket.socket, report: Callable[[str], None], *, strict: bool = False
    ) -> None:
        self._strict = strict
        self._listener = listener
        self._report = report
        self._numbers = count()
        self._nameless: dict[int, Caller] = {}  # oldest first
        self._named: list[tuple[Caller, str]] = []
        self._dropped = 0
        self._selector = selectors.DefaultSelector()
        listener.setblocking(False)
        self._selector.register(listener, selectors.EVENT_READ)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close_doors()
        for caller, _name in self._named:
            caller.wire.close()

    def sign_up(self, seconds: float) -> dict[str, Wire]:
        """The players by name, oldest first; none if too few came."""
        self._wait(seconds)
        if len(self._named) < ENOUGH_PLAYERS:
            so_far = counted(len(self._named), "player")
            self._report(f"{so_far} so far. Waiting {seconds:g} s more.")
            self._wait(seconds)
        self._close_doors()
        if len(self._named) < MIN_SIGN_UPS:
            self._report(f"No tournament: it takes at least {MIN_SIGN_UPS} players.")
            return {}
        callers, names = zip(*sorted(self._named), strict=True)
        players = {}
        for caller, given, name in zip(callers, names, _distinct(names), strict=True):
            players[name] = caller.wire
            if name != given:
                self._report(f"{quote(given)} from {caller.address} plays as {quote(name)}.")
        return players

    @property
    def _is_full(self) -> bool:
        return len(self._named) == MAX_PLAYERS

    def _wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while not self._is_full and (now := time.monotonic()) < end:
            oldest = next(iter(self._nameless.values()), None)
            self._attend(min(end, oldest.due if oldest else end) - now)
        # Whoever came in time counts, even if the server has not got round to them yet.
        for _ in range(_LAST_LOOKS):
            if self._is_full or not self._attend(0):
                break

    def _attend(self, seconds: float) -> bool:
        """Deals with whatever happens first within this time, and says whether anything did."""
        began = time.monotonic()
        ready = [key.data for key, _ in self._selector.select(seconds)]
        for caller in sorted(filter(None, ready)):
            if not self._is_full:
                self._hear(caller)
        # Only those who were overdue before this last look: the server may have been busy.
        for caller in [*takewhile(lambda each: each.due <= began, self._nameless.values())]:
            self._drop(caller, f"no name within {NAME_SECONDS:g} s")
        if None in ready:
            self._accept()
        return bool(ready)

    def _accept(self) -> None:
        for _ in range(_ACCEPTED_AT_ONCE):
            try:
                connection, (address, *_) = self._listener.accept()
            except OSError:  # Nobody else is waiting, or the caller has already gone.
                return
            due = time.monotonic() + NAME_SECONDS
            caller = Caller(next(self._numbers), Wire(connection), address, due)
            self._nameless[caller.number] = caller
            self._selector.register(connection, selectors.EVENT_READ, caller)
            if len(self._nameless) > _room_for_nameless():
                self._drop(next(iter(self._nameless.values())), "too many silent connections")

    def _hear(self, caller: Caller) -> None:
        try:
            name = name_from_json(caller.wire.receive(0, _NAME_BYTES), strict=self._strict)
        except TimeoutError:
            return  # The rest may still come.
        except OSError:
            self._drop(caller, "it closed the connection")
        except BrokenStream as fault:
            self._drop(caller, f"a name must be {fault}")
        except BadInput as refusal:
            self._drop(caller, str(refusal))
        else:
            self._stop_hearing(caller)
            self._named.append((caller, name))
            self._report(f"{quote(name)} signed up from {caller.address} ({len(self._named)}).")

    def _drop(self, caller: Caller, reason: str) -> None:
        self._stop_hearing(caller)
        caller.wire.close()
        self._dropped += 1
        if self._dropped <= _DROPS_REPORTED:
            self._report(f"Dropped a client from {caller.address}: {reason}.")
        elif self._dropped == _DROPS_REPORTED + 1:
            self._report("More clients are being dropped; they will not be listed.")

    def _stop_hearing(self, caller: Caller) -> None:
        self._selector.unregister(caller.wire.socket)
        del self._nameless[caller.number]

    def _close_doors(self) -> None:
        for caller in list(self._nameless.values()):
            self._drop(caller, "no name before sign-up closed")
        self._selector.close()
        self._listener.close()


def _room_for_nameless() -> int:
    """As many as the system allows, less the players and our own files. Each has a buffer."""
    sockets = 512 if sys.platform == "win32" else os.sysconf("SC_OPEN_MAX")
    return min(sockets - MAX_PLAYERS - 30, 2000)


def _distinct(names: Sequence[str]) -> list[str]:
    """Ann, Ann 2, Ann 3. A suffix never makes a name that somebody else gave."""
    distinct: list[str] = []
    for name in names:
        suffixed = (f"{name} {number}" for number in count(2))
        free = (each for each in suffixed if each not in names and each not in distinct)
        distinct.append(next(free) if name in distinct else name)
    return distinct
