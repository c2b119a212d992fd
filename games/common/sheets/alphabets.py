"""The ways to read a text file that is not Unicode. Its bytes do not say which is meant."""

import re
from contextlib import suppress

from games.common.phrases import phrase, phrase_in
from games.common.sheets.sheet import BadSheet
from games.common.text import NotText, decode

ALPHABETS = {
    "cp1252": phrase_in("alphabet", "Western European"),
    "cp1250": phrase_in("alphabet", "Central European"),
    "cp1251": phrase_in("alphabet", "Cyrillic"),
    "cp1253": phrase_in("alphabet", "Greek"),
    "cp1254": phrase_in("alphabet", "Turkish"),
    "cp1257": phrase_in("alphabet", "Baltic"),
    "cp1255": phrase_in("alphabet", "Hebrew"),
    "cp1256": phrase_in("alphabet", "Arabic"),
    "cp874": phrase_in("alphabet", "Thai"),
    "cp932": phrase_in("alphabet", "Japanese"),
    "gbk": phrase_in("alphabet", "Simplified Chinese"),
    "cp950": phrase_in("alphabet", "Traditional Chinese"),
    "cp949": phrase_in("alphabet", "Korean"),
    "mac_roman": phrase_in("alphabet", "Western European (Mac)"),
    "cp850": phrase_in("alphabet", "Western European (DOS)"),
}

# The Western, Central European and Turkish code pages agree on these, and a list in any other
# alphabet needs more.
_UNAMBIGUOUS = re.compile(r"[\x00-\x7fÄÖÜäöüßÁÉÍÓÚáéíóúÇçÔô°\xa0]*")
_NOT_TEXT = phrase("The file is neither text nor a spreadsheet. Choose a .csv, .xlsx or .ods file.")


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
