import os
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.core.management.commands import runserver
from django.utils import autoreload

from gamesite import server, startup
from gamesite.accounts import first_admin
from gamesite.child_worker import child_worker
from gamesite.management.commands.serve import listen, local_address


class Command(runserver.Command):
    help = "As `serve`, but it starts again whenever the code changes."

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        settings.WHITENOISE_AUTOREFRESH = True  # Serves static files as they are edited.
        if not options["skip_checks"]:
            self.stdout.write("Performing system checks...\n\n")
            self.check(display_num_errors=True)
        try:
            listener = listen(self.addr, int(self.port))  # type: ignore[attr-defined]
        except CommandError as error:
            self.stderr.write(str(error))
            os._exit(1)  # This is the reloader's thread, in which sys.exit does nothing.
        startup.prepare_site()

        def announce() -> None:
            self.on_bind(listener.getsockname()[1])
            self.stdout.write(first_admin.notice(local_address(listener)), ending="")
            self.stdout.flush()

        with listener, suppress(KeyboardInterrupt), child_worker():
            server.run(listener, announce)
