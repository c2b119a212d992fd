"""The ways to read a text file that is not Unicode. Its bytes do not say which is meant."""

import re
from contextlib import suppress

from games.common.sheets.sheet import BadSheet
from games.common.text import NotText, decode

ALPHABETS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
}

# The Western, Central European and Turkish code pages agree on these, and a list in any other
# alphabet needs more.
_UNAMBIGUOUS = re.compile(r"[\x00-\x7fÄÖÜäöüßÁÉÍÓÚáéíóúÇçÔô°\xa0]*")
_NOT_TEXT = "The file is neither text nor a spreadsheet. Choose a .csv, .xlsx or .ods file."


def readings(data: bytes) -> dict[str, str]:
    """Each different text that the file may be, by its encoding. Raises BadSheet."""
    with suppress(NotText):
        text, encoding = decode(data)
        if "\0" not in text and (encoding != "Windows-1252" or _UNAMBIGUOUS.fullmatch(text)):
            return {encoding: text}
    if re.search(rb"[\x00-\x08]", data):
        raise BadSheet(_NOT_TEXT)
    encodings: dict[str, str] = {}
    for encoding in ALPHABETS:
        with suppress(UnicodeDecodeError):
            encodings.setdefault(data.decode(encoding), encoding)
    return {encoding: text for text, encoding in encodings.items()}
