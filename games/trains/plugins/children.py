"""Runs a function that plays plug-ins in the pool of `games.common.processes`.

The referee, the house bots and the sandbox's instances are then all in that one child. It has none
of our environment, so it is handed just what its plug-ins need.
"""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from games.common import processes
from games.trains.player import OurFault
from games.trains.plugins.sandbox import Code

Plugins = TypeVar("Plugins", bound=Mapping[str, Path | Code])
Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

environment: Mapping[str, str] = os.environ  # for trusted plug-ins


def call(
    function: Callable[[Plugins, *Arguments], Result],
    plugins: Plugins,
    *arguments: *Arguments,
    heartbeat: processes.Heartbeat,
) -> Result:
    """See `processes.call`. Raises OurFault."""
    result: Result
    [result] = retry(lambda: list(stream(_once, plugins, function, arguments, heartbeat=heartbeat)))
    return result


def stream(
    function: Callable[[Plugins, *Arguments], Iterable[Result]],
    plugins: Plugins,
    *arguments: *Arguments,
    heartbeat: processes.Heartbeat,
) -> Generator[Result, None, None]:
    """See `processes.stream`."""
    from games.sandbox import building  # Slow to import.

    sandboxed = [isinstance(plugin, Code) for plugin in plugins.values()]
    sandbox = building.folder() if any(sandboxed) else None
    variables = {} if all(sandboxed) else dict(os.environ)
    items = partial(function, plugins, *arguments)
    return processes.stream(_run, items, sandbox, variables, heartbeat=heartbeat)


def retry(work: Callable[[], Result]) -> Result:
    """See `processes.retry`. Raises OurFault."""
    try:
        return processes.retry(work)
    except processes.Lost as error:
        raise OurFault(str(error)) from error


def _once(
    plugins: object, function: Callable[..., Any], arguments: tuple[Any, ...]
) -> Iterator[Any]:
    yield function(plugins, *arguments)


def _run(
    items: Callable[[], Iterable[Result]], sandbox: Path | None, variables: Mapping[str, str]
) -> Iterator[Result]:
    global environment  # A child runs one function at a time.
    environment = variables
    if not sandbox:
        yield from items()
        return
    from games.sandbox.engine import on_large_stack  # Slow to import.

    os.environ["GAMESITE_SANDBOX_DIR"] = str(sandbox)
    rest = iter(items())
    # Or each call of a bot would have to change threads.
    while item := on_large_stack(list, islice(rest, 1)):
        yield from item
