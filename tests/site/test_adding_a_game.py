import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from games.common import registry


def test_one_line_in_the_settings_adds_a_whole_game():
    """In a process of its own, so that no other test meets the toy."""
    command = [sys.executable, "-m", "pytest", "--ds=tests.toy.settings", "tests/toy/checks.py"]
    command.append("--no-migrations")  # They take longer than the checks.
    # The toy has no migrations, and only SQLite takes its tables before those they refer to.
    environment = os.environ | {"TEST_DATABASE_URL": ""}
    root = Path(__file__).parents[2]
    run = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


def test_a_game_that_holds_visitors_must_be_able_to_forget_them(monkeypatch):
    config = apps.get_app_config("bulls_and_cows")
    careless = replace(config.offer, visitor_data=None)
    monkeypatch.setattr(config, "make_offer", lambda: careless)
    monkeypatch.delattr(config, "offer")
    with pytest.raises(ImproperlyConfigured, match="holds visitors"):
        registry.offers()
