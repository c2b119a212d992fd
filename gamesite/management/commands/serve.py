import errno
import os
import signal
import socket
from contextlib import nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from gamesite import startup


class Command(BaseCommand):
    help = "Migrates the database, then runs the site and one worker until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument("--no-worker", action="store_true", help="run the web server alone")

    def handle(self, *, host: str, port: int, no_worker: bool, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), listen(host, port) as listener:
            startup.prepare_site()
            server = create_server(
                get_wsgi_application(),
                sockets=[listener],
                connection_limit=1000,
                asyncore_use_poll=True,
                url_scheme="https" if settings.PUBLIC_URL.startswith("https:") else "http",
            )
            with nullcontext() if no_worker else startup.child_worker():
                self.announce(settings.PUBLIC_URL or local_address(listener))
                server.run()

    def announce(self, address: str) -> None:
        self.stdout.write(f"Gamesite is running at {address}/ (Ctrl-C stops it).")
        self.stdout.write(startup.first_admin_notice(address), ending="")
        self.stdout.flush()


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
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
