"""Which plug-ins a folder holds, and what they say of themselves, without running any of them."""

import ast
from collections.abc import Iterable
from contextlib import suppress
from os import PathLike
from pathlib import Path

from games.common.phrases import phrase
from games.common.text import printable
from games.trains.input.problems import BadInput, Problem
from games.trains.input.quoting import quote
from games.trains.input.reader import folded
from games.trains.plugins.sandbox import Code
from games.trains.strategies import name_of
from games.trains.wording import OPT_OUT

_MAX_DESCRIPTION_LENGTH = 300
_MAX_MB = 5


def find(folder: str | PathLike[str], taken: Iterable[str]) -> dict[str, Path]:
    """The file of each plug-in, by name. Raises BadInput, also for a name that is `taken`."""
    try:
        files = sorted(file for file in Path(folder).absolute().iterdir() if file.is_file())
    except OSError as error:
        message = phrase("cannot read this folder of strategies: %(why)s", why=error.strerror)
        raise BadInput([Problem(str(folder), "", message)]) from error
    # Entrants may spell a strategy in any case and spacing, so names must differ in more.
    owners: dict[str, str] = {
        folded(name): phrase("the house strategy %(name)s", name=name) for name in taken
    }
    found, problems = {}, []
    for file in files:
        if name := name_of(file.name):
            found[name] = file
            if (owner := owners.setdefault(folded(name), file.name)) != file.name:
                message = phrase(
                    "the name %(name)s is taken by %(owner)s; rename the file",
                    name=quote(name),
                    owner=owner,
                )
                problems.append(Problem(str(folder), printable(file.name), message))
    if problems:
        raise BadInput(problems)
    return found


def as_plugin(file: Path, *, is_trusted: bool, opt_out: str) -> Path | Code:
    """Unless it is trusted, Code with the files beside it that start with `_`. Raises BadInput."""
    if is_trusted:
        return file.absolute()
    beside = filter(Path.is_file, sorted(file.parent.glob("_*.py")))
    helpers = tuple((each.stem, _read(each, opt_out)) for each in beside)
    return Code(file.name, _read(file, opt_out), helpers, opt_out)


def _read(file: Path, opt_out: str) -> bytes:
    try:
        with file.open("rb") as opened:
            source = opened.read(_MAX_MB * 1024 * 1024 + 1)
    except OSError as error:
        message = phrase("cannot read it: %(why)s", why=error.strerror)
        raise BadInput([Problem(str(file), "", message)]) from error
    if len(source) > _MAX_MB * 1024 * 1024:
        advice = OPT_OUT.fill(opt_out=opt_out)
        message = phrase(
            "the file is too big; the sandbox takes up to %(limit)s MB. %(advice)s.",
            limit=_MAX_MB,
            advice=advice,
        )
        raise BadInput([Problem(str(file), "", message)])
    return source


def description(file: Path) -> str:
    """The text that a class in the file gives as its `description`."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        classes = [n for n in ast.parse(file.read_bytes()).body if isinstance(n, ast.ClassDef)]
        for statement in (statement for each in reversed(classes) for statement in each.body):
            match statement:
                case ast.Assign([ast.Name("description")], value) | ast.AnnAssign(
                    ast.Name("description"), _, value
                ):
                    match value:  # A copy of a house strategy has it in `phrase(…)`.
                        case ast.Constant(str(text)) | ast.Call(
                            ast.Name("phrase"), [ast.Constant(str(text))]
                        ):
                            return printable(" ".join(text.split()), _MAX_DESCRIPTION_LENGTH)
    return phrase("A plug-in that does not say how it plays.")
