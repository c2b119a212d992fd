"""The web server: uvicorn holds the connections, and Django runs in a few threads."""

import asyncio
import gc
import socket
import sys
import threading
from collections.abc import Callable

import uvicorn
from django.core.wsgi import get_wsgi_application

from games.common.live.hub import Hub
from gamesite.server.application import Application
from gamesite.server.connections import Connection, max_connections

IDLE_SECONDS = 75
STOPPING_SECONDS = 5  # For the requests that are under way.
SOCKETS_SHARE = 0.75  # Of all connections. The rest are kept for requests.


def run(listener: socket.socket, announce: Callable[[], None]) -> None:
    """Serves until a signal stops it."""
    most = max_connections()
    hub = Hub(max_sockets=int(most * SOCKETS_SHARE))
    Connection.is_full = lambda connections: connections + hub.sockets >= most
    config = uvicorn.Config(
        Application(get_wsgi_application(), hub),
        http=Connection,
        loop=_loop(),
        ws="websockets-sansio",
        ws_max_size=1024,
        ws_per_message_deflate=False,  # It would take far more memory than the socket itself.
        ws_ping_interval=None,  # The hub pings in a way that a page can see.
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=STOPPING_SECONDS,
    )

    async def serve() -> None:
        signals = asyncio.create_task(hub.run())
        await uvicorn.Server(config).serve([listener])
        signals.cancel()

    gc.freeze()  # Or every full collection would pause all pages to walk Django.
    announce()
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(serve())


def _loop() -> str:
    if sys.platform == "win32":
        return "gamesite.server.windows:new_loop"
    # `runserver` exits while its thread is still serving, and then uvloop can crash Python.
    return "auto" if threading.current_thread() is threading.main_thread() else "asyncio"
