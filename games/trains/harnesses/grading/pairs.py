"""A folder of tests: each is a pair of files, N-in.json and N-out.json."""

import re
from pathlib import Path
from typing import NamedTuple

from games.trains.harnesses.files import refusing
from games.trains.input import BadInput, Problem, Source
from games.trains.input.limits import MAX_FILE_BYTES
from games.trains.input.problems import Report
from games.trains.input.reader import Reader, Standard
from games.trains.input.sources import load

_TEST_FILE = re.compile(r"([^.].*)-(in|out)\.json")  # macOS leaves "._1-in.json" in archives
_NEAR_MISS = re.compile(r"\d+.?(in|out).*", re.IGNORECASE)


class Pair(NamedTuple):
    folder: Path
    name: str

    def given(self) -> Source:
        """Raises BadInput."""
        return self._read(f"{self.name}-in.json")

    def expected(self, *, strict: bool) -> object:
        """Raises BadInput."""
        return only_value(self._read(f"{self.name}-out.json"), strict=strict)

    def _read(self, file_name: str) -> Source:
        path = self.folder / file_name
        with refusing(file_name):
            if not path.is_file():
                raise BadInput([Problem(file_name, "", "missing; a test is a pair of files")])
            with path.open("rb") as file:
                return Source(file_name, file.read(MAX_FILE_BYTES + 1))


def find_pairs(folder: Path) -> tuple[list[Pair], list[Problem]]:
    """The tests in numeric order, half ones too, and notices of files that were left out."""
    with refusing(folder):
        files = sorted(path.name for path in folder.iterdir())
    names = {match[1] for file in files if (match := _TEST_FILE.fullmatch(file))}
    notices = [
        Problem(file, "", "left out; a test's files are named like 1-in.json and 1-out.json")
        for file in files
        if _NEAR_MISS.fullmatch(file) and not _TEST_FILE.fullmatch(file)
    ]
    if not names:
        hint = f". Did you mean {folder / 'Tests'}?" if "Tests" in files else ""
        message = f"found no tests; expected files like 1-in.json and 1-out.json{hint}"
        raise BadInput([Problem(str(folder), "", message), *notices])
    return [Pair(folder, name) for name in sorted(names, key=_numeric_order)], notices


def only_value(source: Source, *, strict: bool = False) -> object:
    """The one JSON value of an output, however it was saved. Raises BadInput."""
    reader = Reader(Report(), source.name, Standard.for_files(strict=strict))
    values = load(reader, source.data)
    if values and len(values) > 1:
        reader.refuse("", f"found {len(values)} JSON values; expected one")
    return reader.report.accept(values)[0]


def _numeric_order(name: str) -> tuple[str, str]:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(30), name), name
