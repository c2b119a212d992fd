"""Runs in the sandbox. It lets one Python stand in for a new one at each call, which is slow.

Between calls the file is run again if it has changed anything of its own or its helpers'.
"""

import io
import pickle
import random
import sys
from functools import partial
from types import CellType, FunctionType, ModuleType
from typing import Any

_PYTHONS = ("__builtins__", "__loader__", "__spec__")  # They lead to the whole library.
_as_loaded: bytes | None = None


def remember(module: ModuleType) -> None:
    """Once the file has run."""
    global _as_loaded
    _as_loaded = _state(module)


def has_changed(module: ModuleType) -> bool:
    return _as_loaded is None or _state(module) != _as_loaded


def clear(module: ModuleType) -> None:
    """Before the file runs again."""
    names = vars(module)
    kept = {**vars(ModuleType(module.__name__)), "__file__": module.__file__}
    names.clear()
    names.update(kept)
    for helper in _helpers():
        del sys.modules[helper.__name__]


def _helpers() -> list[ModuleType]:
    """The modules that came with the file, and that it has imported."""
    names = (name for finder in sys.meta_path for name in getattr(finder, "helpers", ()))
    found = {f"{name}.py": sys.modules[name] for name in names if name in sys.modules}
    # One that is called `random` never took the place of Python's.
    return [each for file, each in found.items() if vars(each).get("__file__") == file]


def _state(module: ModuleType) -> bytes | None:
    """All that the file's names lead to. None if there is no telling, as with a generator."""
    own = {
        each.__name__: {name: value for name, value in vars(each).items() if name not in _PYTHONS}
        for each in (module, *_helpers())
    }
    file = io.BytesIO()
    try:
        _StatePickler(file, set(own)).dump(own)
    except Exception:  # noqa: BLE001 (the program's own classes may raise anything)
        return None
    return file.getvalue()


class _StatePickler(pickle.Pickler):
    """Also looks inside what pickle would only name. Nothing ever loads what it writes."""

    def __init__(self, file: io.BytesIO, modules: set[str]) -> None:
        super().__init__(file)
        self._modules = modules

    def reducer_override(self, value: Any) -> Any:
        # As the state of an empty list, so that a value may lead back to itself.
        holding = partial(_holding, value)
        if isinstance(value, ModuleType) or value is vars(random)["_inst"]:
            return holding()
        if isinstance(value, CellType):
            return holding(value.cell_contents)
        if hasattr(value, "cache_info"):
            return holding(value.cache_info().currsize, value.__wrapped__)
        if isinstance(value, FunctionType) and value.__module__ in self._modules:
            return holding(value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value))
        if isinstance(value, type) and value.__module__ in self._modules:
            return holding({name: v for name, v in vars(value).items() if name[:2] != "__"})
        return NotImplemented


def _holding(value: object, *contents: object) -> tuple[object, ...]:
    return list, (), (id(value), contents)
