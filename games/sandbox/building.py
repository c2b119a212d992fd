"""Builds the sandbox once, and keeps it in the data folder. It needs no network.

Machines share a build's `.wasm`, and each kind of machine compiles it. A file's name ends with its
checksum, so a damaged one is noticed and made again.
"""

import hashlib
import os
import platform
import subprocess
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from games.common.folders import data_folder
from games.common.phrases import phrase
from games.sandbox import MODULES, Image, SandboxError

UNUSED_DAYS = 14  # Until then another version's files stay, since another install may use them.

_HERE = Path(__file__).parent
_ROOT = _HERE.parents[1]
_MACHINE = f"{sys.platform}-{platform.machine()}"
# Each step has a process of its own, since it takes a lot of memory.
_COMPONENTIZE = "import componentize_py; componentize_py.script()"
_COMPILE = """
import pathlib, sys
from wasmtime.component import Component
from games.sandbox.engine import new_engine
pathlib.Path(sys.argv[2]).write_bytes(Component.from_file(new_engine(), sys.argv[1]).serialize())
"""

Progress = Callable[[str], object]


def folder() -> Path:
    return Path(os.environ.get("GAMESITE_SANDBOX_DIR") or data_folder() / "sandbox").absolute()


def is_built(image: Image) -> bool:
    """A quick look, which does not notice damage."""
    with suppress(OSError):
        return any(folder().glob(_compiled_name(image)))
    return False


def component(image: Image, progress: Progress = lambda step: None) -> Path:
    """The compiled component, which is built first if it is missing or damaged.

    Each step of a build is told to `progress`, and on standard error. Raises SandboxError.
    """

    def tell(step: str) -> None:
        with suppress(OSError):  # Nobody may be listening.
            print(step, file=sys.stderr)
        progress(step)

    try:
        if not (file := _whole(_compiled_name(image))):
            tell(
                phrase("Building the sandbox, which is needed only once and takes up to a minute.")
            )
            folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(folder() / "lock"):
                file = _whole(_compiled_name(image)) or _build(image, tell)
    except OSError as error:
        raise SandboxError(
            f"The sandbox cannot be kept in {folder()}: {error.strerror}. "
            "Set GAMESITE_SANDBOX_DIR to a folder that you can write to."
        ) from error
    with suppress(OSError):  # The folder may be read-only.
        file.touch()
    return file


def _compiled_name(image: Image) -> str:
    """A star stands for the checksum."""
    return f"{_digest(image)}-{_MACHINE}-*.compiled"


def _whole(name: str) -> Path | None:
    for file in folder().glob(name):
        with suppress(FileNotFoundError):  # Another process has found it damaged.
            if file.name == name.replace("*", _checksum(file)):
                return file
    return None


def _checksum(file: Path) -> str:
    checksum = 0
    with file.open("rb") as opened:
        while block := opened.read(1024 * 1024):
            checksum = zlib.crc32(block, checksum)
    return f"{checksum:08x}"


def _build(image: Image, progress: Progress) -> Path:
    _prune(image)
    draft, name = folder() / "draft", f"{_digest(image)}-*.wasm"
    if not (wasm := _whole(name)):
        progress(
            phrase("Building the sandbox, step 1 of 2: putting Python and the rules together.")
        )
        _componentize(image, draft)
        wasm = _keep(draft, name)
    progress(phrase("Building the sandbox, step 2 of 2: compiling it for this machine."))
    _run(_ROOT, _COMPILE, str(wasm), str(draft))
    return _keep(draft, _compiled_name(image))


def _keep(draft: Path, name: str) -> Path:
    for damaged in folder().glob(name):
        damaged.unlink(missing_ok=True)
    return draft.replace(folder() / name.replace("*", _checksum(draft)))


def _prune(image: Image) -> None:
    """Deletes the builds that nobody has started for a while."""
    files = [*folder().glob("*.compiled"), *folder().glob("*.wasm")]
    since = time.time() - UNUSED_DAYS * 24 * 3600
    used = {file.name.partition("-")[0] for file in files if file.stat().st_mtime > since}
    for file in files:
        if file.name.partition("-")[0] not in {*used, _digest(image)}:
            file.unlink(missing_ok=True)


def _componentize(image: Image, wasm: Path) -> None:
    with TemporaryDirectory() as name:
        work = Path(name)
        for path, content in _sources(image).items():
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).write_bytes(content)
        (work / "site-packages").mkdir()  # Or it would search all of ours.
        _run(work, _COMPONENTIZE, "-d", "world.wit", "componentize", "guest", "-o", str(wasm))


def _run(cwd: Path, program: str, *arguments: str) -> None:
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments],
        cwd=cwd,
        env=os.environ | {"VIRTUAL_ENV": str(cwd)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        raise SandboxError(f"The sandbox could not be built: {done.stderr.strip()[-2000:]}")


def _sources(image: Image) -> dict[str, bytes]:
    """All that goes into the image, by path."""
    sources = {name: (_HERE / name).read_bytes() for name in ("guest.py", "world.wit")}
    sources["contents.py"] = f"STANDARD, MODULES, OPTIONAL = {MODULES, *image}".encode()
    for module in (*image.modules, *image.optional):
        parts = module.split(".")
        for count in range(1, len(parts) + 1):  # Its packages too.
            path = "/".join(parts[:count])
            path += "/__init__.py" if (_ROOT / path).is_dir() else ".py"
            sources[path] = (_ROOT / path).read_bytes()
    return sources


@cache
def _digest(image: Image) -> str:
    versions = [version(name).encode() for name in ("componentize-py", "wasmtime")]
    return hashlib.sha256(b"".join([*versions, *_sources(image).values()])).hexdigest()[:16]
