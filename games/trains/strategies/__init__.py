"""The house strategies, found by their file names: `hold_10.py` is Hold-10.

To add one, put a file here that defines one subclass of Strategy.
"""

import os
from functools import cache
from importlib import import_module
from types import ModuleType

from games.trains.strategy import Strategy


def names() -> list[str]:
    return sorted(_modules())


@cache
def load(name: str) -> type[Strategy]:
    """Raises KeyError for a name that is not among `names()`."""
    return strategy_in(import_module(f"{__name__}.{_modules()[name]}"))


def strategy_in(module: ModuleType) -> type[Strategy]:
    """The one that the module defines, apart from its base classes. Raises TypeError."""
    defined = {
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Strategy)
        and value.__module__ == module.__name__
    }
    found = defined - {base for each in defined for base in each.__bases__}
    if len(found) != 1:
        raise TypeError(f"the file must define one subclass of Strategy, and has {len(found)}")
    return found.pop()


def name_of(file: str) -> str | None:
    """The strategy in a file of this name. There is none in `_helpers.py` or `notes.txt`."""
    if file.endswith(".py") and file[0].isalnum():
        return file.removesuffix(".py").replace("_", "-").title()
    return None


def _modules() -> dict[str, str]:
    # pathlib and pkgutil are slow to import, and every command comes through here.
    files = [file for folder in __path__ for file in os.listdir(folder)]  # noqa: PTH208
    return {name: file.removesuffix(".py") for file in files if (name := name_of(file))}
