from django.apps import AppConfig
from django.db import connection

from gamesite.sqlite.erasing import erase_after_deletions


class GamesiteConfig(AppConfig):
    name = "gamesite"

    def ready(self) -> None:
        if connection.vendor == "sqlite":
            erase_after_deletions()
