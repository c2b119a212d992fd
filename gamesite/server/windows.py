"""An event loop for Windows, where asyncio stops listening if a visitor leaves while connecting."""

import asyncio
import socket
import sys
from typing import Any

if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_next(listener))

        async def _accept_next(self, listener: socket.socket) -> Any:
            while True:
                accepting = super().accept(listener)  # This fails only if the listener has.
                try:
                    return await accepting
                except OSError:
                    continue

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report_all_but_lost_connections)
        return loop

    def _report_all_but_lost_connections(
        loop: asyncio.AbstractEventLoop, context: dict[str, Any]
    ) -> None:
        if not isinstance(context.get("exception"), OSError):
            loop.default_exception_handler(context)
