"""The client's side: signs Players up, and answers the server's calls for them."""

import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Thread
from typing import Any

from games.trains.conduct import Misbehaved, ask
from games.trains.events import Call
from games.trains.input import BadInput, quote
from games.trains.map import Map
from games.trains.player import Player
from games.trains.remote import messages
from games.trains.remote.stream import BrokenStream
from games.trains.remote.wire import Wire
from games.trains.wording import what_was_sent

RETRY_SECONDS = 10.0
_RETRY_PAUSE = 0.05


def play_all(
    players: Mapping[str, Player], host: str, port: int, report: Callable[[str], None]
) -> None:
    """Returns when the server is done with them all. Raises OSError if it is not there."""

    failures: list[BaseException] = []  # our own or the machine's, never a player's

    def attend(name: str, wire: Wire) -> None:
        try:
            if trouble := _play(players[name], wire):
                report(f"{quote(name)} {trouble}")
        except BaseException as failure:  # noqa: BLE001 (raised again in the caller's thread)
            failures.append(failure)
        finally:
            players[name].close()
            wire.close()

    # A thread each, so that one player's slowness never runs on another's clock.
    threads: list[Thread] = []
    for name in players:
        try:
            wire = _sign_up(name, host, port, patience=0 if threads else RETRY_SECONDS)
        except OSError as error:
            if not threads:
                raise
            report(f"{quote(name)} and those after could not sign up: {error.strerror or error}.")
            break
        threads.append(Thread(target=attend, args=(name, wire), daemon=True))
        threads[-1].start()
    for thread in threads:
        while thread.is_alive():
            thread.join(1)  # On Windows, Ctrl-C cannot break into an endless wait.
    if failures:
        raise failures[0]


def _sign_up(name: str, host: str, port: int, patience: float) -> Wire:
    due = time.monotonic() + patience
    while True:
        try:
            wire = Wire(socket.create_connection((host, port), RETRY_SECONDS))
        except OSError:
            if time.monotonic() >= due:
                raise
            time.sleep(_RETRY_PAUSE)
        else:
            with suppress(OSError):  # The first read will tell.
                wire.send(name)
            return wire


def _play(player: Player, wire: Wire) -> str | None:
    """Answers calls up to `end`. If it does not get that far, says why."""
    game_map: Map | None = None
    call: Call | None = None
    try:
        while call != "end":
            call, arguments = messages.call_from_json(wire.receive(), game_map)
            if call == "setup":
                game_map = arguments[0]
            _answer(player, wire, call, arguments)
    except Misbehaved as failure:
        sent = what_was_sent(failure.fault)
        return f"failed in {call} ({failure.kind}){sent and ': '}{sent}"
    except BrokenStream as fault:
        return f"left, because a call must be {fault}. The server sent: {wire.unfinished()}"
    except BadInput as refusal:
        return f"left, because the server's call made no sense: {refusal.problems[0]}"
    except OSError:
        return "was disconnected " + (f"after {call}." if call else "before the tournament.")
    return None


def _answer(player: Player, wire: Wire, call: Call, arguments: tuple[Any, ...]) -> None:
    try:
        answer = ask(call, getattr(player, call), *arguments)
    except Misbehaved as fault:
        if fault.kind == "time-out":  # It is to be silence, and hanging up would be a crash.
            with suppress(OSError, BrokenStream):
                while True:
                    wire.receive()
        raise
    wire.send(messages.answer_to_json(answer))
