import errno
import os
import signal
import socket
from contextlib import nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.common.sharing import network_urls
from gamesite import server, startup
from gamesite.accounts import first_admin
from gamesite.child_worker import child_worker

EVERY_ADDRESS = "0.0.0.0"


class Command(BaseCommand):
    help = "Migrates the database, then runs the site and one worker until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="default: 127.0.0.1, or every address with --share")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument("--share", action="store_true", help="open it to the local network")
        parser.add_argument("--no-worker", action="store_true", help="run the web server alone")

    def handle(
        self, *, host: str | None, port: int, share: bool, no_worker: bool, **options: Any
    ) -> None:
        host = host or (EVERY_ADDRESS if share else "127.0.0.1")
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), listen(host, port) as listener:
            startup.prepare_site()
            if host == EVERY_ADDRESS:
                settings.SHARED_PORT = listener.getsockname()[1]
            with nullcontext() if no_worker else child_worker():
                server.run(listener, lambda: self.announce(local_address(listener)))

    def announce(self, address: str) -> None:
        self.stdout.write(f"Gamesite is running at {address}/ (Ctrl-C stops it).")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Its public address is {settings.PUBLIC_URL}/")
        elif settings.SHARED_PORT:
            self.stdout.write(network_notice())
        self.stdout.write(first_admin.notice(settings.PUBLIC_URL or address), ending="")
        self.stdout.flush()


def network_notice() -> str:
    if not (urls := network_urls()):
        return "This computer is on no network yet. Join one: there is no need to restart."
    others = "".join(f"\n  or perhaps {url}/" for url in urls[1:])
    return f"Others on this network can open {urls[0]}/{others}"


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"There is no port {port}. Choose one from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Is Gamesite running already? "
                f"Stop that program, or add --port {port + 1}."
            ) from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        raise CommandError(f"Cannot listen on {host}, port {port}: {reason}.") from None


def local_address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {EVERY_ADDRESS: "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
