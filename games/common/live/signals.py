"""Tells every web process that something has changed, once the transaction has committed."""

import threading

from django.db import connection, transaction
from django.db.models import Model

CHANNEL = "gamesite_live"
EVERYTHING = "*"  # The topic that every page watches.
KEPT_SIGNALS = 10_000  # On SQLite. Each process reads them within a tenth of a second.

# Spares this process's own listener the wait until it next looks.
just_sent = threading.Event()

Subject = Model | str


def topic(subject: Subject) -> str:
    """The word for a row, followed by `@` and its version if it has one.

    Rows that a page shows one after another can share a topic, as their `live_topic`.
    """
    if isinstance(subject, str):
        return subject
    if shared := getattr(subject, "live_topic", ""):
        return shared
    name = f"{subject._meta.label_lower}/{subject.pk}"
    return f"{name}@{version}" if (version := getattr(subject, "version", None)) else name


def without_version(word: str) -> str:
    return word.partition("@")[0]


def signal(*subjects: Subject) -> None:
    """Call it in the transaction that makes the change, or else after the change."""
    topics = " ".join(topic(subject) for subject in subjects if subject)
    # Plain SQL, since every move comes through here.
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, topics])
            return
        cursor.execute("INSERT INTO common_signal (topics) VALUES (%s)", [topics])
        if cursor.lastrowid % 1000 == 0:
            oldest = cursor.lastrowid - KEPT_SIGNALS
            cursor.execute("DELETE FROM common_signal WHERE id <= %s", [oldest])
    transaction.on_commit(just_sent.set)
