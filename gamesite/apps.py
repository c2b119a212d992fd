from django.apps import AppConfig
from django.db import connection

from gamesite.sqlite.erasing import erase_after_deletions


class GamesiteConfig(AppConfig):
    name = "gamesite"

    def ready(self) -> None:
        from gamesite.accounts import failed_sign_ins  # noqa: F401 (it connects its receivers)

        if connection.vendor == "sqlite":
            erase_after_deletions()
