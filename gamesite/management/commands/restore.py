from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser

from gamesite import backups


class Command(BaseCommand):
    help = "Makes a site from a backup, in a data folder that has none."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> str:
        backups.restore(file)
        return f"Restored to {settings.DATA_DIR}."
