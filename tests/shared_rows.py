"""For a fixture that is costly to make, and which all the tests of a file can start from."""

from contextlib import contextmanager

from django.db import transaction


@contextmanager
def shared_rows(request):
    """What is stored inside it is undone at its end. Each test's `db` undoes its own changes."""
    request.getfixturevalue("django_db_setup")
    with request.getfixturevalue("django_db_blocker").unblock(), transaction.atomic():
        yield
        transaction.set_rollback(True)
