"""An instance of the component: a fresh Python with no file, socket, variable or way to wait."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from wasmtime import Engine, Store, Trap, WasiConfig, WasmtimeError
from wasmtime.component import Component, Linker

from games.sandbox import Fault, Image, SandboxError, building
from games.sandbox.calling import TextFunction
from games.sandbox.engine import new_engine, on_large_stack

_STARTING_FUEL = 10**10
_MAX_STARTS = 3
_WASI = "0.2.12"  # The version that wasmtime defines. Only under its name can we replace a part.
_WAITED = "the program tried to wait"
# A program can wait only for a clock or a socket. All else that WASI offers it returns at once.
_REFUSED = {
    "clocks/monotonic-clock": (_WAITED, "subscribe-duration", "subscribe-instant"),
    "sockets/tcp-create-socket": ("there is no network", "create-tcp-socket"),
    "sockets/udp-create-socket": ("there is no network", "create-udp-socket"),
}

Listener = Callable[[str, str], None]  # Takes the guest's reports.

_loading = threading.Lock()
_running = threading.local()


class Stopped(Exception):
    """The instance was stopped in the middle of a request, and can take no other."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Instance:
    """Raises SandboxError."""

    def __init__(self, image: Image, memory_mb: int) -> None:
        with _loading:
            loaded = _load(image, building.folder())
        self._store, self._ask = _start(loaded, memory_mb)

    @property
    def fuel(self) -> int:
        """What is left of the last request's."""
        return self._store.get_fuel()

    def ask(self, fuel: int, request: str, listener: Listener | None = None) -> str:
        """Raises Stopped."""
        return on_large_stack(self._ask_here, fuel, request, listener)

    def close(self) -> None:
        on_large_stack(self._store.close)  # After a request that Ctrl-C has left running there.

    def _ask_here(self, fuel: int, request: str, listener: Listener | None) -> str:
        _running.listener = listener
        self._store.set_fuel(fuel)
        try:
            return self._ask(request)
        except (Trap, WasmtimeError) as error:
            raise Stopped(_fault(error) if self.fuel else Fault("time-out")) from None


def _fault(error: Exception) -> Fault:
    cause = str(error).rstrip()
    if cause.endswith("call stack exhausted"):  # Python misses some, as when it frees a long chain.
        return Fault("exception", 0, "RecursionError", "the stack is full")
    # With no other thread, a wait for a lock or a queue would never end, so libc traps.
    has_waited = cause.endswith(_WAITED) or "!pthread_cond_wait\n" in cause
    return Fault("time-out" if has_waited else "stopped")


class _Loaded(NamedTuple):
    engine: Engine
    linker: Linker
    component: Component


@cache
def _load(image: Image, folder: Path) -> _Loaded:
    """Once for each image in each folder."""
    engine = new_engine()
    try:
        file = building.component(image)
        try:
            component = _read(engine, file)
        except WasmtimeError:  # It was compiled for a CPU that can do more than this one.
            file.unlink(missing_ok=True)
            component = _read(engine, building.component(image))
    except (OSError, WasmtimeError) as error:
        raise SandboxError(f"Could not start the sandbox in {folder}. {error}") from error
    return _Loaded(engine, _new_linker(engine), component)


def _read(engine: Engine, file: Path) -> Component:
    if sys.platform == "darwin":  # There, only a mapped file lets instances share their pages.
        return Component.deserialize_file(engine, str(file))
    return Component.deserialize(engine, file.read_bytes())  # Later damage cannot reach a copy.


def _start(loaded: _Loaded, memory_mb: int) -> tuple[Store, TextFunction]:
    """Tries again, since Linux will not seal an image's memory while it is busy with a page."""
    for _ in range(_MAX_STARTS - 1):
        with suppress(SandboxError):
            return _start_once(loaded, memory_mb)
    return _start_once(loaded, memory_mb)


def _start_once(loaded: _Loaded, memory_mb: int) -> tuple[Store, TextFunction]:
    store = Store(loaded.engine)
    store.set_wasi(WasiConfig())
    store.set_limits(memory_size=memory_mb * 1024 * 1024)
    store.set_fuel(_STARTING_FUEL)
    try:
        ask = loaded.linker.instantiate(store, loaded.component).get_func(store, "ask")
    except (Trap, WasmtimeError) as error:
        store.close()
        raise SandboxError(f"Could not start the sandbox. {error}") from error
    assert ask
    return store, TextFunction(store, ask)


def _new_linker(engine: Engine) -> Linker:
    linker = Linker(engine)
    linker.add_wasip2()
    linker.allow_shadowing = True
    with linker.root() as root:
        root.add_func("report", _report)
        for name, (reason, *functions) in _REFUSED.items():
            with root.add_instance(f"wasi:{name}@{_WASI}") as interface:
                for function in functions:
                    interface.add_func(function, partial(_refuse, reason))
    return linker


def _refuse(reason: str, *arguments: object) -> NoReturn:
    raise WasmtimeError(reason)


def _report(store: object, kind: str, text: str) -> None:
    if not _running.listener:
        _refuse("nobody asked for a report")
    _running.listener(kind, text)
