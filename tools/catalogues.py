"""Brings the catalogues in locale/ up to date with the source, and compiles them.

    python -m tools.catalogues        every language that has a folder
    python -m tools.catalogues fr     that language, which may be new

It lists what is left to translate or mend, and exits with 1 if there is any.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.messages import ROOT, source_messages

LOCALE = ROOT / "locale"
PLACEHOLDER = r"%\(\w+\)[-#0 +.\d]*[a-z]|%[sd%]|\{\w*\}"
MARKUP = r"<code>.*?</code>|</?[a-z][^<>]*>|`[^`]+`"


def languages() -> list[str]:
    return sorted(folder.name for folder in LOCALE.glob("*/"))


def po_file(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "django.po"


def updated(language: str) -> Catalog:
    """The language's catalogue, with exactly the messages that the source has now."""
    if po_file(language).exists():
        catalogue = read_po(BytesIO(po_file(language).read_bytes()), language, abort_invalid=True)
    else:
        catalogue = Catalog(language, project="Gamesite", header_comment="", fuzzy=False)
    catalogue.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := _fault(message, catalogue.num_plurals)):
            yield f"{catalogue.locale}: {fault}: {forms(message.id)[0]!r}"


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's one form, or its singular and plurals."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _fault(message: Message, plural_forms: int) -> str:
    sources, translations = forms(message.id), forms(message.string)
    if not all(translations) or (message.pluralizable and len(translations) != plural_forms):
        return "no translation"
    if message.fuzzy:
        return "fuzzy"
    if any(_fixed_parts(each) not in map(_fixed_parts, sources) for each in translations):
        return "its placeholders, tags or code differ"
    if any(each.count('"') > sources[-1].count('"') for each in translations):
        return "a straight quotation mark would end an HTML attribute"
    return ""


def _fixed_parts(text: str) -> tuple[set[str], Counter[str]]:
    placeholders = set(re.findall(PLACEHOLDER, text))
    if "%" in re.sub(PLACEHOLDER, "", text):
        placeholders.add("%")  # Beside a placeholder, a lone one would crash the page.
    return placeholders, Counter(re.findall(MARKUP, text))


def main() -> None:
    found = []
    for language in sys.argv[1:] or languages():
        catalogue, file = updated(language), po_file(language)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(as_po(catalogue))
        file.with_suffix(".mo").write_bytes(as_mo(catalogue))
        found += faults(catalogue)
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
