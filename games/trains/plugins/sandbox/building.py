"""Builds the sandbox's component once, and keeps it in the data folder. It needs no network."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

import games
from games.common.folders import data_folder
from games.trains.player import OurFault

_ROOT = Path(games.__file__).parents[1]
_HERE = Path(__file__).parent
_SOURCES = (
    "games/__init__.py",
    "games/common/__init__.py",
    "games/common/text.py",
    "games/trains/*.py",
    "games/trains/strategies/*.py",
    "games/trains/plugins/__init__.py",
    "games/trains/plugins/coding.py",
    "games/trains/plugins/host.py",
    "games/trains/plugins/sandbox/*.*",
)
# Each step has a process of its own, since it takes a lot of memory.
_COMPONENTIZE = "import componentize_py; componentize_py.script()"
_COMPILE = """
import pathlib, sys
from games.trains.plugins.sandbox.runtime import Component, new_engine
wasm = pathlib.Path(sys.argv[1])
wasm.with_suffix(".compiled").write_bytes(Component.from_file(new_engine(), wasm).serialize())
"""

Progress = Callable[[str], object]


def component(progress: Progress = lambda step: None) -> Path:
    """The compiled component, which is built first if need be. Raises OurFault.

    Each step of a build is told to `progress`, and on standard error.
    """

    def tell(step: str) -> None:
        with suppress(OSError):  # Nobody may be listening.
            print(step, file=sys.stderr)
        progress(step)

    file = _file()
    folder = file.parent
    try:
        if not file.exists():
            tell("Building the sandbox, which is needed only once and takes up to a minute.")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(folder / "lock"):
                if not file.exists():
                    _build(file, tell)
    except OSError as error:
        raise OurFault(
            f"The sandbox cannot be kept in {folder}: {error.strerror}. "
            "Set GAMESITE_SANDBOX_DIR to a folder that you can write to."
        ) from error
    return file


def is_built() -> bool:
    return os.path.exists(_file())  # noqa: PTH110 (Path.exists raises if it may not look.)


def _file() -> Path:
    folder = Path(os.environ.get("GAMESITE_SANDBOX_DIR") or data_folder() / "sandbox").absolute()
    return folder / f"{_digest()}.compiled"


def _build(file: Path, progress: Progress) -> None:
    for outdated in file.parent.glob("*.compiled"):
        outdated.unlink()
    with TemporaryDirectory() as name:
        work = Path(name)
        for source in _sources():
            copy = work / source.relative_to(_ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, copy)
        shutil.copy(_HERE / "guest.py", work)
        (work / "site-packages").mkdir()  # Or it would search all of ours.
        progress("Building the sandbox, step 1 of 2: putting Python and the rules together.")
        wit = ["--wit-path", str(_HERE / "world.wit")]
        _run(work, _COMPONENTIZE, *wit, "componentize", "guest", "--output", "guest.wasm")
        progress("Building the sandbox, step 2 of 2: compiling it for this machine.")
        _run(_ROOT, _COMPILE, str(work / "guest.wasm"))
        Path(shutil.copy(work / "guest.compiled", file.with_name("draft"))).replace(file)


def _run(folder: Path, program: str, *arguments: str) -> None:
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments],
        cwd=folder,
        env=os.environ | {"VIRTUAL_ENV": str(folder)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        raise OurFault(f"The sandbox could not be built: {done.stderr.strip()[-2000:]}")


def _sources() -> list[Path]:
    return [file for pattern in _SOURCES for file in sorted(_ROOT.glob(pattern))]


@cache
def _digest() -> str:
    versions = [version(name).encode() for name in ("componentize-py", "wasmtime")]
    return hashlib.sha256(b"".join([*versions, *map(Path.read_bytes, _sources())])).hexdigest()[:16]
