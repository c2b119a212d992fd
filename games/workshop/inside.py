"""Runs inside the sandbox, beside a beginner's file. A change here builds the sandbox again."""

import inspect
import reprlib
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any

_MAX_ITEMS = 20
_MAX_LENGTH = 200

_short = reprlib.Repr()
_short.maxlist = _short.maxtuple = 9
_short.maxlevel, _short.maxstring, _short.maxother = 3, 60, 60
_last_return: list[Any] = [None, 0]  # The code, and an offset in it.


def find(file: ModuleType, name: str, argument_count: int) -> dict[str, object]:
    """Describes the function, and from now on watches where it returns."""
    function = vars(file).get(name)
    if not callable(function):
        own = {key: _code(value, file) for key, value in vars(file).items() if callable(value)}
        lines = [(key[:60], code.co_firstlineno) for key, code in own.items() if code]
        return {"others": dict(lines[:100])}
    if code := _code(function, file):
        monitoring = import_module("sys").monitoring
        tool, event = monitoring.DEBUGGER_ID, monitoring.events.PY_RETURN
        if not monitoring.get_tool(tool):
            monitoring.use_tool_id(tool, "workshop")
            monitoring.register_callback(tool, event, _on_return)
        monitoring.set_local_events(tool, code, event)
    return {"line": code.co_firstlineno if code else 0, "fits": _takes(function, argument_count)}


def call(file: ModuleType, name: str, *arguments: object) -> tuple[object, str, int]:
    """The answer if it is plain, how Python shows it, and the line that returned it."""
    _last_return[0] = None
    answer = getattr(file, name)(*arguments)
    code, offset = _last_return
    line = next(line for _, end, line in code.co_lines() if offset < end) if code else 0
    is_short = isinstance(answer, list | tuple) and len(answer) <= _MAX_ITEMS
    is_plain = all(map(_is_simple, answer)) if is_short else _is_simple(answer)
    return answer if is_plain else None, show(answer), line or 0


def call_helper(file: ModuleType, function: str, *arguments: object) -> object:
    """Calls `module.name` of a helper that came with the file."""
    module, _, name = function.rpartition(".")
    return getattr(import_module(module), name)(file, *arguments)


def show(value: object) -> str:
    try:
        return _short.repr(value)[:_MAX_LENGTH].encode(errors="replace").decode()
    except ValueError:  # Python refuses to spell a huge number.
        return type(value).__name__


def _is_simple(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= _MAX_LENGTH and value.isprintable()
    return isinstance(value, int | float) and abs(value) < 2**53


def _code(function: Any, file: ModuleType) -> CodeType | None:
    """None unless it was written in the file."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code if isinstance(code, CodeType) and code.co_filename == file.__file__ else None


def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function, follow_wrapped=not inspect.isfunction(function)).bind(
            *range(count)
        )
    except TypeError:
        return False
    except ValueError:  # A built-in function may have no signature. Calling it will tell.
        pass
    return True


def _on_return(code: CodeType, offset: int, value: object) -> None:
    _last_return[:] = code, offset
