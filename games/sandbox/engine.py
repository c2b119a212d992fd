"""How WebAssembly is compiled and run, and the large stack that it needs."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from wasmtime import Config, Engine, _bindings

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# So large that Python's own checks come first, and that it can free a long chain of objects. Only
# the part that is used takes memory.
_WASM_STACK_BYTES = 64 * 1024 * 1024
_THREAD_STACK_BYTES = _WASM_STACK_BYTES + 8 * 1024 * 1024

_this_thread = threading.local()
_starting = threading.Lock()


def new_engine() -> Engine:
    config = Config()
    config.consume_fuel = True
    config.max_wasm_stack = _WASM_STACK_BYTES
    # Unused, but it may not be the smaller, and Config has no name for it.
    _bindings.wasmtime_config_async_stack_size_set(config.ptr(), _THREAD_STACK_BYTES)
    _bindings.wasmtime_config_concurrency_support_set(config.ptr(), False)  # It slows each call.
    return Engine(config)


def on_large_stack(function: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Calls it on a thread whose stack WebAssembly cannot overflow.

    Each call of a program does this. To save them the change of thread, wrap many at once.
    """
    if hasattr(_this_thread, "is_large"):
        return function(*arguments)
    if not hasattr(_this_thread, "helper"):
        _this_thread.helper = _large_thread()
    helper: ThreadPoolExecutor = _this_thread.helper
    return helper.submit(function, *arguments).result()


def _large_thread() -> ThreadPoolExecutor:
    """It ends with the thread that holds it."""
    helper = ThreadPoolExecutor(1, "sandbox")
    with _starting:  # The size is the whole process's.
        usual = threading.stack_size(_THREAD_STACK_BYTES)
        try:
            helper.submit(setattr, _this_thread, "is_large", True)
        finally:
            threading.stack_size(usual)
    return helper


def _forget_threads() -> None:
    """A forked process has none of them."""
    global _starting
    _starting = threading.Lock()
    vars(_this_thread).pop("helper", None)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_threads)
