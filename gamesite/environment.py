"""Reads the environment variables that configure a site."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import dj_database_url
import tzlocal
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from games.common.folders import data_folder

SECRET_KEY_FILE = "secret-key"


def data_dir() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("GAMESITE_SECRET_KEY"):
        return key
    file = folder / SECRET_KEY_FILE
    try:
        # Processes that start together must agree on one key.
        with FileLock(folder / "secret-key.lock"):
            if not file.exists() or not file.read_text():
                file.touch(mode=0o600)
                file.write_text(secrets.token_urlsafe(50))
            return file.read_text()
    except OSError as error:
        raise _unusable(folder, error) from None


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        return _postgresql(url)
    return {
        "ENGINE": "gamesite.sqlite",
        "NAME": folder / "gamesite.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
            ),
            # Writers queue for the lock up front, instead of failing when they upgrade to it.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        },
    }


def public_url() -> str:
    url = os.environ.get("GAMESITE_PUBLIC_URL", "").strip().rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme not in {"http", "https"} or not parts.hostname or parts.path):
        raise ImproperlyConfigured(
            f"GAMESITE_PUBLIC_URL is {url!r}. Give a scheme and a host, and no path, "
            "such as https://games.example.org."
        )
    return url


def time_zone() -> str:
    chosen = os.environ.get("GAMESITE_TIME_ZONE", "").strip()
    try:
        # A bare container names no zone, and its clock is in UTC.
        return ZoneInfo(chosen or tzlocal.get_localzone_name() or "UTC").key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        problem = (
            f"GAMESITE_TIME_ZONE is {chosen!r}, which is not a time zone. Give"
            if chosen
            else "This machine's time zone is unclear. Set GAMESITE_TIME_ZONE to"
        )
        raise ImproperlyConfigured(f"{problem} a name such as Europe/Berlin or UTC.") from None


def strategies_dir() -> str | None:
    folder = _folder("GAMESITE_STRATEGIES")
    return str(folder) if folder else None


def locale_dirs() -> list[Path]:
    folder = _folder("GAMESITE_LOCALE_DIR")
    return [folder] if folder else []


def _folder(variable: str) -> Path | None:
    if not (chosen := os.environ.get(variable)):
        return None
    folder = Path(chosen).expanduser().resolve()
    if not folder.is_dir():
        raise ImproperlyConfigured(f"{variable} is {chosen!r}, which is not a folder.")
    return folder


def trusts_strategies() -> bool:
    chosen = os.environ.get("GAMESITE_TRUST_STRATEGIES", "").strip()
    if chosen not in {"", "0", "1"}:
        raise ImproperlyConfigured(f"GAMESITE_TRUST_STRATEGIES is {chosen!r}. Give 1 or 0.")
    return chosen == "1"


def _postgresql(url: str) -> dict[str, Any]:
    expected = "DATABASE_URL must look like postgresql://user:password@host:5432/database."
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(expected)
    try:
        parsed = dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True)
    except ValueError:
        raise ImproperlyConfigured(expected) from None
    # Without a time-out, a host that is down would hang every page.
    return {**parsed, "OPTIONS": {"connect_timeout": 5, **(parsed.get("OPTIONS") or {})}}


def jobs_database_url(folder: Path) -> str:
    if url := os.environ.get("DATABASE_URL"):
        return url.replace("postgres://", "postgresql://", 1)
    return f"sqlite:///{quote(str(folder / 'jobs.sqlite3'))}"


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Gamesite cannot keep its data in {folder}: {error.strerror}. "
        "Set GAMESITE_DATA_DIR to a folder that you can write to."
    )
