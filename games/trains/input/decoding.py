"""Bytes to text, in whichever encoding an editor or a shell saved them."""

import codecs

from games.trains.input.problems import Unreadable, line_and_column

PLAIN_UTF_8 = "UTF-8"

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}

# JSON starts with ASCII characters, so the zero bytes around them give a wide encoding away.
_ZERO_BYTES: dict[tuple[bool, ...], str] = {
    (False, True, True, True): "UTF-32-LE",
    (True, True, True, False): "UTF-32-BE",
    (False, True, False, True): "UTF-16-LE",
    (True, False, True, False): "UTF-16-BE",
}

_OTHER_FORMATS = {
    b"%PDF": "a PDF document",
    b"PK\x03\x04": "a zip archive, or a Word or Excel document",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"{\\rtf": "a rich text (RTF) document",
    b"\x1f\x8b": 'a compressed (gzip) file (if it is a record, use "Open a record" on the site)',
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
    b"GIF8": "a GIF image",
    b"RIFF": "an image, sound or video",
}
_SAVE_AS_TEXT = "Choose the .json file, or save this one as plain text in UTF-8"


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of the encoding that it was in."""
    for signature, description in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Unreadable(f"found {description}; expected JSON text. {_SAVE_AS_TEXT}")
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return _decode_as(data[len(mark) :], encoding), f"{encoding} with a byte-order mark"
    if wide := _ZERO_BYTES.get(tuple(byte == 0 for byte in data[:4])):
        return _decode_as(data, wide), wide
    try:
        return data.decode(), PLAIN_UTF_8
    except UnicodeDecodeError:
        return _decode_as(data, "Windows-1252"), "Windows-1252"


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding)
        raise Unreadable(
            "found bytes that are not text: the file is cut off, damaged, "
            f"or in an unusual encoding. {_SAVE_AS_TEXT}",
            line_and_column(before, len(before)),
        ) from None
