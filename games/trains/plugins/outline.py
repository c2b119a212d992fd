"""Looks at a bot's class inside the sandbox, to place a failure that has no line of its own."""

from collections.abc import Callable
from inspect import isfunction, signature, unwrap
from types import ModuleType

from games.trains.strategies import strategy_in

PARAMETERS = {
    "__init__": ("self", "game_map", "rules"),
    "keep": ("self", "offered"),
    "play": ("self", "state"),
}


def outline(module: ModuleType) -> dict[str, tuple[int, bool]] | None:
    """For each method that the file defines: its line, and whether it takes our arguments.

    None unless the file has exactly one strategy.
    """
    try:
        kind = strategy_in(module)
    except TypeError:
        return None
    methods = {name: unwrap(getattr(kind, name)) for name in PARAMETERS}
    return {
        name: (method.__code__.co_firstlineno, _takes(method, PARAMETERS[name]))
        for name, method in methods.items()
        if isfunction(method) and method.__code__.co_filename == module.__file__
    }


def _takes(method: Callable[..., object], arguments: tuple[str, ...]) -> bool:
    try:
        signature(method).bind(*arguments)
    except TypeError:
        return False
    return True
