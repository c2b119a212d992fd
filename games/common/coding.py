"""The line with which a Python file names its encoding (PEP 263), such as `# coding: cp1251`."""

import re
from tokenize import detect_encoding

from games.common.phrases import phrase

# It is the first line, or the second after a comment or a blank.
_CODING = re.compile(
    rb"(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)"
)


class WrongCoding(Exception):
    """The message names the line."""


def declared_text(source: bytes) -> str | None:
    """The text as CPython reads it, or None if it names no encoding. Raises WrongCoding."""
    if not (found := _CODING.match(source)):
        return None
    name, line = found[1][:50].decode(), _line_at(source, found.start(1))
    if not (encoding := _encoding_named(name)):
        why = phrase("Line %(line)s names an unknown encoding, %(name)s.")
        raise WrongCoding(why.fill(line=str(line), name=name))
    try:
        text = source.decode(encoding)
        text.encode()  # Some encodings can spell half a character.
    except UnicodeError as error:
        at = _line_at(source, getattr(error, "start", 0))
        why = phrase("Line %(at)s is not in %(name)s, the encoding on line %(line)s.")
        raise WrongCoding(why.fill(at=str(at), name=name, line=str(line))) from None
    return text


def to_utf8(text: str) -> bytes:
    """A file that CPython reads as this text, but for a coding line, which now says UTF-8."""
    source = text.encode()
    if found := _CODING.match(source):
        return source[: found.start(1)] + b"utf-8" + source[found.end(1) :]
    return source


def _encoding_named(name: str) -> str | None:
    """None if it is unknown, or if the coding line would be unreadable in it, as in UTF-16."""
    line = f"# coding: {name}"
    try:
        encoding, _ = detect_encoding(line.encode)
        return encoding if line.encode().decode(encoding) == line else None
    except (SyntaxError, LookupError, UnicodeError):
        return None


def _line_at(source: bytes, position: int) -> int:
    return len(source[: position + 1].splitlines())
