"""Which languages the site has, and which of them a request gets."""

from collections.abc import Iterable
from pathlib import Path

from django.conf.locale import LANG_INFO
from django.utils.translation import to_language


def available(folders: Iterable[Path]) -> list[tuple[str, str]]:
    """English, and each language with a compiled catalogue, by its own name for itself."""
    files = (file for folder in folders for file in folder.glob("*/LC_MESSAGES/django.mo"))
    codes = sorted({to_language(file.parents[1].name) for file in files} - {"en"})
    return [(code, _own_name(code)) for code in ["en", *codes]]


def _own_name(code: str) -> str:
    name = str(LANG_INFO.get(code, {}).get("name_local", code))
    return name[0].upper() + name[1:]
