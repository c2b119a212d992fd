import argparse
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from games.common import registry
from games.common.jobs import worker_lock
from gamesite import startup


class Command(BaseCommand):
    help = "Runs one more worker, which does the games' slow jobs until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--name", help="unique among running workers (default: a free number)")
        parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)

    def handle(self, *, name: str | None, child: bool, **options: Any) -> None:
        signal.signal(signal.SIGINT, stop)
        signal.signal(signal.SIGTERM, stop)
        if hasattr(os, "nice"):
            os.nice(10)  # People's moves come before jobs.
        if child:
            require_database()
            threading.Thread(target=stop_with_parent, daemon=True).start()
        else:
            startup.migrate()
        startup.migrate_queues()
        from games.common.jobs import worker  # Slow to import.

        with first_free([name] if name else map(str, count(1))) as claimed:
            if not child:
                self.stdout.write(f"Worker {claimed} is running (Ctrl-C stops it).")
                self.stdout.flush()
            kinds = [kind for offer in registry.offers() for kind in offer.job_kinds]
            worker.Worker(claimed, kinds).work()


@contextmanager
def first_free(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        with worker_lock(name) as held:
            if held:
                yield name
                return
    raise CommandError(f"A worker named {name} is running already. Choose another --name.")


def require_database() -> None:
    """Connecting would put an empty database in place of one that the server has lost."""
    if connection.vendor == "sqlite":
        if not (file := connection.settings_dict["NAME"]).exists():
            raise CommandError(f"{file} is gone.")
        connection.ensure_connection()  # From here on, the backend watches the file.


def stop(*signal_details: object) -> NoReturn:
    # Another worker restarts an interrupted job, so there is nothing to wait for.
    os._exit(0)


def stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    stop()
