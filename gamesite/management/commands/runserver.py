from typing import Any

from django.conf import settings
from django.core.management.commands import runserver

from gamesite import startup
from gamesite.accounts import first_admin
from gamesite.child_worker import child_worker


class Command(runserver.Command):
    help = "Migrates the database, then runs a development server and one worker."

    def inner_run(self, *args: Any, **options: Any) -> None:
        settings.WHITENOISE_AUTOREFRESH = True  # Serves static files as they are edited.
        startup.prepare_site()
        with child_worker():
            super().inner_run(*args, **options)

    def on_bind(self, server_port: int) -> None:
        super().on_bind(server_port)
        host = f"[{self.addr}]" if self._raw_ipv6 else self.addr  # type: ignore[attr-defined]
        self.stdout.write(first_admin.notice(f"http://{host}:{server_port}"), ending="")
        self.stdout.flush()
