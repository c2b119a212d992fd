from django.apps import AppConfig
from django.db import connection

from gamesite.sqlite.erasing import erase_after_deletions


class GamesiteConfig(AppConfig):
    name = "gamesite"

    def ready(self) -> None:
        from gamesite.accounts import failed_sign_ins  # It needs the models to be loaded.

        failed_sign_ins.forget_when_accounts_change()
        if connection.vendor == "sqlite":
            erase_after_deletions()
