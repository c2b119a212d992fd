from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty folder, Tests, in the working directory."""
    monkeypatch.chdir(tmp_path)
    Path("Tests").mkdir()
    return Path("Tests")
