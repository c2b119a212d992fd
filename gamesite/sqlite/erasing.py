"""Erases deleted names from SQLite's files.

`secure_delete` blanks a deleted row, but old copies stay until the write-ahead log is emptied.
"""

import logging
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.apps import apps
from django.db import connection, transaction
from django.db.models.signals import post_delete, post_save

from games.common import registry
from gamesite.sqlite.checkpoints import checkpoint

MODELS_WITH_NAMES = [
    "gamesite.SchoolNotice",
    "auth.User",
    "classrooms.Student",
    "classrooms.Room",
    "visitors.DeviceLink",
]
PAUSE_SECONDS = 0.2
ATTEMPTS = 300

logger = logging.getLogger(__name__)
# Python waits for this thread when it exits, so a command such as `prune` erases too.
_eraser = ThreadPoolExecutor(max_workers=1)
_is_queued = threading.Event()


def erase_after_deletions() -> None:
    of_games = [app.get_model(name) for app in registry.configs() for name in app.models_with_names]
    for model in [*map(apps.get_model, MODELS_WITH_NAMES), *of_games]:
        post_delete.connect(_on_change, sender=model)
    post_save.connect(_on_change, sender="classrooms.Student")  # For a changed nickname.


def erase_on_commit() -> None:
    if connection.vendor == "sqlite" and not connection.is_in_memory_db():  # type: ignore[attr-defined]
        transaction.on_commit(_queue)


def _on_change(created: bool = False, **signal: Any) -> None:
    if not created:
        erase_on_commit()


def _queue() -> None:
    if not _is_queued.is_set():
        _is_queued.set()
        _eraser.submit(_erase)


def _erase() -> None:
    time.sleep(PAUSE_SECONDS)  # So that one pass serves many deletions.
    _is_queued.clear()
    try:
        for _ in range(ATTEMPTS):
            if checkpoint("TRUNCATE"):
                return
            time.sleep(PAUSE_SECONDS)
        logger.error("Deleted names are not erased yet: another program is reading the database.")
    except (OSError, sqlite3.Error) as error:
        logger.error("Deleted names are not erased yet: %s", error)
