"""The house strategies, found by their file names: `hold_10.py` is Hold-10.

To add one, put a file here that defines one subclass of Strategy.
"""

import os
from functools import cache
from importlib import import_module

from games.trains.strategy import Strategy


def names() -> list[str]:
    return sorted(_modules())


@cache
def load(name: str) -> type[Strategy]:
    """Raises KeyError for a name that is not among `names()`."""
    module = import_module(f"{__name__}.{_modules()[name]}")
    (strategy,) = (
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Strategy)
        and value.__module__ == module.__name__
    )
    return strategy


def name_of(file: str) -> str | None:
    """The strategy in a file of this name. There is none in `_helpers.py` or `notes.txt`."""
    if file.endswith(".py") and file[0].isalnum():
        return file.removesuffix(".py").replace("_", "-").title()
    return None


def _modules() -> dict[str, str]:
    # pathlib and pkgutil are slow to import, and every command comes through here.
    files = [file for folder in __path__ for file in os.listdir(folder)]  # noqa: PTH208
    return {name: file.removesuffix(".py") for file in files if (name := name_of(file))}
