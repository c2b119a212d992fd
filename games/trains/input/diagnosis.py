"""Why a text is not JSON, in words that tell its author what to change.

The parser says where it stopped. The cause comes from the text around that spot, and not from
the parser's message, which differs between versions of Python.
"""

import re
from json import JSONDecodeError

from games.common.phrases import phrase
from games.common.text import CONTROL_CHARACTER, printable
from games.trains.input.limits import MAX_DIGITS
from games.trains.input.problems import Unreadable, line_and_column, unexpected, with_hint
from games.trains.input.quoting import quote

STRING = r'"(?:[^"\\]++|\\.)*+"?'
# Pasting from a web page leaves no-break and zero-width spaces; joining files leaves byte-order
# marks, and on Windows a Ctrl-Z.
ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200b\u2028\u2029\u202f\u3000\ufeff\x1a"
NOT_TEXT = phrase(
    "found bytes that are not text, as in a document, a picture, a record or a cut-off file. "
    "Choose the .json file, or save this one as plain text in UTF-8"
)

_WHITE_SPACE = " \t\r\n"
_CUT_OFF = phrase(
    "the text is cut off: it ends before every bracket is closed. Is the end missing?"
)

# What the text at the fault starts with, and what that means. The first match wins.
_CAUSES = (
    (r"//|/\*|#", phrase("found a comment, which JSON does not allow. Remove it")),
    (r"```|~~~", phrase("found a code fence, as chats put around code. Remove both fence lines")),
    (
        r"[“”„‘’«»]",
        phrase(
            "found a curly quote, as word processors type. Use straight double quotes (%(quote)s)"
        ),
    ),
    (r"['`]", phrase("found a single quote. JSON needs double quotes (%(quote)s)")),
    (
        r"<",
        phrase(
            "found HTML or XML; expected JSON. Save the file itself, not the page that shows it"
        ),
    ),
    (r"\\rtf", phrase("found rich text (RTF); expected JSON. Save the file as plain text")),
    (r"\.\.\.|…", phrase("found an ellipsis (...). Write out everything that it stands for")),
    (r"[()]", phrase("found a round bracket. JSON lists use square brackets, [ ]")),
    (
        r"-?(?:NaN|Infinity)",
        phrase("found %(found)s, which is not a JSON number. Write a whole number"),
    ),
    (
        r"(?:True|False|None)\b",
        phrase("found %(found)s, which is Python; JSON has true, false and null"),
    ),
    (
        f"[{ODD_SPACES}]",
        phrase("found an invisible or non-breaking space (%(found)s). Type a plain space"),
    ),
    (CONTROL_CHARACTER, phrase("found a control character (%(found)s). Is this a text file?")),
)

_VALUE = phrase("a value")
_COMMA = phrase("a comma or a closing bracket")
_EXPECTED = {
    "Expecting ',' delimiter": _COMMA,
    "Expecting ':' delimiter": phrase("a colon after the key"),
    "Expecting property name enclosed in double quotes": phrase("a key in double quotes"),
}


def diagnose(text: str, start: int, error: ValueError) -> Unreadable:
    """Explains the error that the parser raised for the value at `start`."""
    cause: str
    if "\0" in text:
        position, cause = text.index("\0"), NOT_TEXT
    elif not isinstance(error, JSONDecodeError):
        position, cause = _unreadable_number(text, start)
    elif error.msg.startswith(("Unterminated string", "Invalid")):
        position, cause = _broken_string(text, error)
    else:
        position, cause = _broken_structure(text, start, error)
    return Unreadable(cause, line_and_column(text, position))


def _unreadable_number(text: str, start: int) -> tuple[int, str]:
    """The parser gives no position for NaN, Infinity, or a number with thousands of digits."""
    harmless = re.compile(rf'(?:{STRING}|[^"NI\d-]++|-(?!I)|\d{{1,600}}+(?!\d))*+').match(
        text, start
    )
    position = harmless.end() if harmless else start
    too_long = phrase("found a huge number; the limit is %(limit)s digits", limit=MAX_DIGITS)
    return position, _known_cause(text, position) or too_long


def _broken_string(text: str, error: JSONDecodeError) -> tuple[int, str]:
    position = error.pos
    if "escape" in error.msg:
        return position, phrase(r"found a backslash that starts no JSON escape. Write it as \\")
    is_unterminated = error.msg.startswith("Unterminated")  # Then `position` is its opening quote.
    if curly := _curly_closing_quote(text, len(text) if is_unterminated else position):
        return curly
    if is_unterminated:
        return position, phrase(
            "this quote is never closed. Is the text cut off, or a quote missing?"
        )
    if not text[position:].strip():
        return position, phrase(
            "the text is cut off inside quotes. Is the end, or a quote, missing?"
        )
    if text[position] in "\r\n":
        return position, phrase(
            "the line ends inside quotes. Add the closing quote (%(quote)s), or join the lines",
            quote='"',
        )
    return position, phrase(
        "found a control character (%(found)s) in quotes. Remove it",
        found=printable(text[position]),
    )


def _curly_closing_quote(text: str, position: int) -> tuple[int, str] | None:
    """A string closed by a curly quote runs on, so the parser stumbles only after it."""
    window_start = max(text.rfind('"', 0, max(position - 1, 0)), position - 200, 0)
    match = re.compile(r"[“”](?=\s*[,:\]}])").search(text, window_start, position + 1)
    cause = match and _known_cause(text, match.start())
    return (match.start(), cause) if match and cause else None


def _broken_structure(text: str, start: int, error: JSONDecodeError) -> tuple[int, str]:
    position = error.pos
    if position >= len(text):
        return len(text.rstrip(_WHITE_SPACE)), _CUT_OFF
    if (comma := _trailing_comma(text, start, position)) is not None:
        return comma, phrase("found a trailing comma, with nothing after it. Remove it")
    if cause := _known_cause(text, position):
        return position, cause
    if position == start:
        return position, _outside_any_value(text, position)
    expected = _EXPECTED.get(error.msg, _VALUE)
    return _curly_closing_quote(text, position) or (position, _misplaced(text, position, expected))


def _trailing_comma(text: str, start: int, position: int) -> int | None:
    """Python blames the bracket after the comma up to 3.12, and the comma itself from 3.13."""
    before = text[:position].rstrip(_WHITE_SPACE)
    if position > start and text[position] in "]}" and before.endswith(","):
        return len(before) - 1
    if re.compile(r",\s*(?:[\]}]|\Z)").match(text, position):
        return position
    return None


def _known_cause(text: str, position: int) -> str | None:
    for pattern, cause in _CAUSES:
        if match := re.compile(pattern).match(text, position):
            return cause.fill(found=printable(match[0]), quote='"')
    return None


def _outside_any_value(text: str, position: int) -> str:
    char = text[position]
    if char in "]}":
        return phrase(
            "found a stray %(found)s, a bracket that closes nothing. Remove it", found=char
        )
    if char in ",:":
        return phrase(
            "found %(found)s outside all brackets. Separate values need nothing between them; "
            "otherwise a bracket before this is missing or stray",
            found=quote(char),
        )
    return phrase(
        "found the text %(found)s; expected JSON, which starts with [ or {",
        found=quote(_word_at(text, position)),
    )


def _misplaced(text: str, position: int, expected: str) -> str:
    char = text[position]
    if char in "]}" and expected is _COMMA:
        other = "]" if char == "}" else "}"
        return phrase(
            "found a %(found)s where the open bracket needs %(other)s. "
            "A bracket is stray or missing",
            found=char,
            other=other,
        )
    if char.isdigit() and text[position - 1] == "0":
        return phrase(
            "found a number with a leading zero, which JSON does not allow. Remove the zero"
        )
    if re.compile(r"[\w.+-]{1,5}\s*\Z").match(text, position):
        return _CUT_OFF
    message = unexpected(_word_at(text, position), expected)
    return with_hint(message, _hint(text, position, expected))


def _hint(text: str, position: int, expected: str) -> str:
    char = text[position]
    if char.isalpha():
        return phrase("Is a double quote missing? Names, colours and keys need one on each side")
    if char in '"[{' and expected is _COMMA:
        return phrase("Is a comma or a bracket missing before this?")
    if char in "[{:" and expected is not _VALUE:
        return phrase("Is a bracket before this stray or missing?")
    return ""


def _word_at(text: str, position: int) -> str:
    match = re.compile(r'"([^"\r\n]{0,60})"|[\w.+-]{1,60}').match(text, position)
    return match[1] or match[0] if match else text[position]
