"""The first release, whose pages poll, to measure against."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.servers import ROOT

COMMIT = "9bc4c34"
FOLDER = Path(sys.prefix) / f"gamesite-{COMMIT}"


def command() -> tuple[str, str]:
    """Its `gamesite` command. The first call installs it inside this virtual environment."""
    python, installed = FOLDER / ".venv/bin/python", FOLDER / "installed"
    if not installed.exists():
        archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(FOLDER)
        subprocess.check_call([sys.executable, "-m", "venv", FOLDER / ".venv"])
        subprocess.check_call([python, "-m", "pip", "install", "-qr", FOLDER / "requirements.txt"])
        installed.touch()
    return str(python), str(FOLDER / "manage.py")
