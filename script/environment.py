"""Makes .venv and runs a module in it. Standard library only, since nothing is installed yet."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(requirements: str) -> None:
    """Installs the requirements and the project, unless that is done and they are unchanged."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Gamesite needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    stamp = VENV / f"{requirements}.installed"
    wanted = _fingerprint(requirements)
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing {requirements} into .venv. This is needed only once.", flush=True)
    venv = [sys.executable, "-m", "venv", str(VENV)]
    _step(venv, "Could not make .venv. On Debian or Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    _step(
        [*pip, "--requirement", str(ROOT / requirements), "--editable", str(ROOT)],
        "Could not install the packages. The first run needs the internet.",
    )
    stamp.write_text(wanted)


def run(module: str, *arguments: str) -> None:
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that signals reach the module itself.
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


def _fingerprint(requirements: str) -> str:
    # The folder counts too, because an editable install does not survive a move.
    files = [(ROOT / name).read_bytes() for name in (requirements, "pyproject.toml")]
    return hashlib.sha256(b"".join([bytes(ROOT), *files])).hexdigest()


def _step(command: "list[str]", advice: str) -> None:
    if subprocess.call(command) != 0:
        sys.exit(advice)
