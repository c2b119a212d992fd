"""A static file's URL ends with a hash of its content, so a browser may keep it for good."""

import hashlib
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage, staticfiles_storage
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile


class HashedStorage(StaticFilesStorage):
    """Unlike Django's manifest storage, it needs no `collectstatic`."""

    def url(self, name: str | None) -> str:
        # `runserver` serves files that are being edited.
        is_edited = getattr(settings, "WHITENOISE_AUTOREFRESH", False)
        return super().url(name) if is_edited else _hashed_url(name)


@lru_cache(maxsize=1024)
def _hashed_url(name: str) -> str:
    url = StaticFilesStorage().url(name)
    if not (path := finders.find(name)):
        return url
    return f"{url}?v={hashlib.sha256(Path(path).read_bytes()).hexdigest()[:12]}"


class LibraryFinder(finders.AppDirectoriesFinder):
    """Lists only what we use of the code editor, since its hundreds of files slow every start."""

    _EDITOR = re.compile(
        r"django_ace.ace.(ace.js|mode-python.js|ext-(searchbox|language_tools).js|css.(ace|main-).*)"
    )

    def list(self, ignore_patterns: Any) -> Iterator[Any]:
        for path, storage in super().list(ignore_patterns):
            if not path.startswith("django_ace") or self._EDITOR.fullmatch(path):
                yield path, storage


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, static_file: StaticFile, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        # During an upgrade, a page of one version may ask a process of the other.
        current = staticfiles_storage.url(request.path.removeprefix(self.static_prefix))
        if "v" in request.GET and request.get_full_path() == current:
            response["Cache-Control"] = f"max-age={self.FOREVER}, public, immutable"
        return response
