"""The process that hosts the sandbox: `python -m games.trains.plugins.sandbox.runtime FILE`.

It holds one instance of the component at a time, and gives it no file, socket or variable.
"""

import json
import sys
from pathlib import Path
from typing import Any

from wasmtime import Config, Engine, Store, Trap, WasiConfig, WasmtimeError
from wasmtime.component import Component, Func, Linker

from games.trains.plugins.child import serve
from games.trains.plugins.sandbox import MEMORY_MB, PRINTED_BYTES

_MAX_REPLY_LENGTH = 16_000
_STARTING_FUEL = 10**10


def new_engine() -> Engine:
    config = Config()
    config.consume_fuel = True
    return Engine(config)


def _load(engine: Engine, file: Path) -> Component:
    if sys.platform == "win32":  # A mapped file could not be replaced, and Wine cannot map it.
        return Component.deserialize(engine, file.read_bytes())
    return Component.deserialize_file(engine, str(file))  # Its processes share the memory.


class Runtime:
    """Its methods are the requests."""

    _store: Store | None = None
    _ask: Func

    def __init__(self, file: Path) -> None:
        self._engine = new_engine()
        try:
            self._component = _load(self._engine, file)
        except WasmtimeError:
            file.unlink()  # It is damaged, or from another machine. The next run builds it again.
            raise
        self._linker = Linker(self._engine)
        self._linker.add_wasip2()
        self._printed, self._errors = bytearray(), bytearray()

    def ready(self) -> bool:
        """Makes a new instance, with nothing left of the last."""
        self.forget()
        wasi = WasiConfig()
        wasi.stdout_custom, wasi.stderr_custom = self._keep_start, self._keep_end
        self._store = store = Store(self._engine)
        store.set_wasi(wasi)
        store.set_limits(memory_size=MEMORY_MB * 1024 * 1024)
        store.set_fuel(_STARTING_FUEL)
        ask = self._linker.instantiate(store, self._component).get_func(store, "ask")
        assert ask
        self._ask = ask
        return True

    def forget(self) -> None:
        if self._store:
            self._store.close()
            self._store = None

    def call(self, fuel: int, request: str) -> list[object]:
        """The guest's reply, or None if it was stopped; the fuel left; and what it printed."""
        assert self._store
        self._store.set_fuel(fuel)
        self._printed.clear()
        self._errors.clear()
        try:
            reply = self._ask(self._store, request)
            self._ask.post_return(self._store)
        except (Trap, WasmtimeError):
            reply = None
        if reply and not (
            len(reply) <= _MAX_REPLY_LENGTH and reply.isascii() and reply.isprintable()
        ):
            reply = "too long"
        outputs = (text.decode(errors="replace") for text in (self._printed, self._errors))
        return [reply, self._store.get_fuel(), *outputs]

    def reply(self, request: str, arguments: tuple[Any, ...]) -> str:
        return json.dumps(["answer", getattr(self, request)(*arguments)])

    def _keep_start(self, data: bytes) -> None:
        self._printed += data[: PRINTED_BYTES - len(self._printed)]

    def _keep_end(self, data: bytes) -> None:
        """A traceback comes last."""
        self._errors[:] = (self._errors + data)[-PRINTED_BYTES:]


if __name__ == "__main__":
    serve(Runtime(Path(sys.argv[1])).reply)
