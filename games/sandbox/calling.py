"""Calls a component's function through wasmtime's C interface.

Its Python interface looks up the function's type and makes ctypes classes for each call, which
takes longer than a simple program's whole answer.
"""

from ctypes import POINTER, byref, c_char_p, c_uint8, cast, string_at

from wasmtime import Store, WasmtimeError, _ffi
from wasmtime.component import Func

_BYTES = POINTER(c_uint8)


class TextFunction:
    """A function from a string to a string, for as long as its store is open."""

    def __init__(self, store: Store, function: Func) -> None:
        self._store = store
        self._function = byref(function._func)
        self._argument = _ffi.wasmtime_component_val_t(_ffi.WASMTIME_COMPONENT_STRING)
        self._text = self._argument.of.string

    def __call__(self, text: str) -> str:
        """Raises WasmtimeError."""
        data, result = text.encode(), _ffi.wasmtime_component_val_t()
        # wasmtime only reads the bytes, and copies them.
        self._text.size, self._text.data = len(data), cast(c_char_p(data), _BYTES)
        context = self._store._context()
        if error := _ffi.wasmtime_component_func_call(
            self._function, context, byref(self._argument), 1, byref(result), 1
        ):
            raise WasmtimeError._from_ptr(error)
        try:
            reply = result.of.string
            return string_at(reply.data, reply.size).decode() if reply.size else ""
        finally:
            _ffi.wasmtime_component_val_delete(byref(result))
