"""As much of pytest as a kata needs. Inside the sandbox, this file is the module `pytest`."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, NoReturn


def fail(reason: str = "") -> NoReturn:
    raise AssertionError(reason)


@contextmanager
def raises(expected: type[BaseException], match: str = "") -> Iterator[SimpleNamespace]:
    caught = SimpleNamespace()
    try:
        yield caught
    except expected as error:
        caught.value, caught.type = error, type(error)
        caught.match = lambda pattern: _match(pattern, str(caught.value))
        caught.match(match)
    else:
        raise AssertionError("not raised", getattr(expected, "__name__", expected))


def _match(pattern: str, message: str) -> bool:
    return bool(re.search(pattern, message)) or fail(f"{pattern!r} is not in {message!r}")


def _parametrize(names: str | list[str], rows: Iterable[Any]) -> Callable[[Any], Any]:
    keys = names.replace(",", " ").split() if isinstance(names, str) else names
    cases = [dict(zip(keys, row if len(keys) > 1 else [row], strict=True)) for row in rows]

    def decorate(test: Any) -> Any:
        test.cases = [earlier | case for earlier in getattr(test, "cases", [{}]) for case in cases]
        return test

    return decorate


mark = SimpleNamespace(parametrize=_parametrize)
