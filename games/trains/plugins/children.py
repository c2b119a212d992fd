"""Runs a function that plays plug-ins in the pool of `games.common.processes`.

A child has none of our environment, so it is handed just what its plug-ins need.
"""

import os
from collections.abc import Callable, Generator, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple, cast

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
    needs = _needs(plugins)
    try:
        result = processes.call(_run, needs, function, (plugins, *arguments), heartbeat=heartbeat)
    except processes.Failed as error:
        raise OurFault(str(error)) from error
    return cast(Result, result)


def stream(
    function: Callable[[Plugins, *Arguments], Iterable[Result]],
    plugins: Plugins,
    *arguments: *Arguments,
    heartbeat: processes.Heartbeat,
) -> Generator[Result, None, None]:
    """See `processes.stream`. Raises OurFault."""
    needs = _needs(plugins)
    try:
        yield from processes.stream(
            _run, needs, function, (plugins, *arguments), heartbeat=heartbeat
        )
    except processes.Failed as error:
        raise OurFault(str(error)) from error


def _needs(plugins: Mapping[str, Path | Code]) -> tuple[Path, dict[str, str]]:
    """The sandbox's folder, and the environment if a plug-in is trusted."""
    from games.sandbox import building  # Slow to import.

    is_trusted = any(isinstance(plugin, Path) for plugin in plugins.values())
    return building.folder(), dict(os.environ) if is_trusted else {}


def _run(
    needs: tuple[Path, dict[str, str]], function: Callable[..., Any], arguments: tuple[Any, ...]
) -> Any:
    global environment
    folder, environment = needs
    os.environ["GAMESITE_SANDBOX_DIR"] = str(folder)
    return function(*arguments)
