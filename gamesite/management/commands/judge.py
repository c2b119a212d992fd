import json
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.common.coding import to_utf8
from games.common.processes import Lost
from games.sandbox import SandboxError, Source, building
from games.workshop.exercises import offered
from games.workshop.forms import MAX_FILE_BYTES, read_source
from games.workshop.models import FILE_NAME
from games.workshop.verdicts import as_json


class Command(BaseCommand):
    help = "Prints the workshop's verdict on a Python file, as JSON. It needs no running site."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="EXERCISE", choices=offered(), help="%(choices)s")
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *, slug: str, file: Path, **options: Any) -> str:
        exercise, source = offered()[slug], Source(FILE_NAME, to_utf8(_read(file)))
        verdict = None
        try:
            building.component(exercise.image)
            while not (verdict and verdict.is_final):
                verdict = exercise.judge(source, verdict, lambda: None)
        except (SandboxError, Lost) as error:
            raise CommandError(error) from error
        return json.dumps(as_json(exercise, verdict), indent=2)


def _read(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            return read_source(opened.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    except ValidationError as error:
        raise CommandError(f"{file}: {error.messages[0]}") from error
