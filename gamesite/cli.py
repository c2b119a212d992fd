"""The `gamesite` command, which `manage.py` runs too."""

import gc
import os
import secrets
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError


def main() -> None:
    gc.set_threshold(10_000)  # At Python's 700, starting Django is slowed by needless collections.
    os.environ["DJANGO_SETTINGS_MODULE"] = "gamesite.settings"
    if sys.argv[1:2] == ["judge"]:  # It signs nothing, so it should leave no key behind.
        os.environ["GAMESITE_SECRET_KEY"] = secrets.token_urlsafe()
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module("gamesite.settings")
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OperationalError as error:
        sys.exit(f"Gamesite cannot use its database: {error}")
