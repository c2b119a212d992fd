from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from gamesite import backups


class Command(BaseCommand):
    help = "Writes a consistent copy of a SQLite site to one file, even while the site runs."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> str:
        backups.back_up(file)
        return f"Backed up to {file}. Keep it private: it holds the site's secret key."
