"""What `serve`, `runserver` and `worker` do before they start work."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import connection

from games.common import registry
from games.common.locks import lock
from gamesite.accounts import first_admin


def migrate() -> None:
    with _migrating():
        call_command("migrate", verbosity=0, interactive=False)


def migrate_queues() -> None:
    """For a worker. DBOS takes as long to load as all the rest of a web process."""
    from games.common.jobs import worker

    with _migrating():
        worker.migrate()


def prepare_site() -> None:
    migrate()
    if connection.vendor == "postgresql":
        migrate_queues()  # A role that may not do this is told at once, and not by its worker.
    with lock("prepare", wait=True):
        for offer in registry.offers():
            offer.prepare()
        first_admin.prepare()


@contextmanager
def _migrating() -> Iterator[None]:
    with lock("migrate", wait=True):
        try:
            yield
        except Exception as error:
            _explain_missing_privilege(error)
            raise


def _explain_missing_privilege(error: BaseException | None) -> None:
    from psycopg.errors import InsufficientPrivilege, InvalidSchemaName  # Slow to import.

    # Django and DBOS each wrap PostgreSQL's error in errors of their own.
    while error:
        if isinstance(error, InsufficientPrivilege | InvalidSchemaName):
            raise CommandError(
                f"PostgreSQL refused: {error.diag.message_primary}. The role in DATABASE_URL must "
                f"be able to create tables and a schema in {connection.settings_dict['NAME']}. "
                "Make it the owner of that database."
            )
        error = error.__cause__ or error.__context__
