"""Replaces cells in a text file, and keeps every other byte."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import zip_longest

from django.utils.translation import gettext as _

from games.common.sheets.alphabets import ALPHABETS
from games.common.sheets.delimited import LINE_END, split
from games.common.sheets.sheet import BadSheet, Row

_BOM = "\N{BYTE ORDER MARK}"
# With these, a byte-order mark is a character like any other.
_CODECS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", *ALPHABETS)


def fill(data: bytes, text: str, column: int, values: Mapping[int, str]) -> bytes:
    """`text` is the data as it was read, and `values` are by line. Raises BadSheet."""
    codec, text = _exactly_decoded(data, text)
    separator = split(text).separator
    starts = [int(text.startswith(_BOM)), *(end.end() for end in LINE_END.finditer(text))]
    pieces, done, offset = [], 0, 0
    for line, value in sorted(values.items()):
        start, end, cell = _replacement(text, starts[line - 1], separator, column, value)
        # The bytes are copied, since some code pages have two spellings for a character.
        kept = len(text[done:start].encode(codec))
        pieces += [data[offset : offset + kept], cell.encode(codec)]
        done, offset = end, offset + kept + len(text[start:end].encode(codec))
    filled = b"".join([*pieces, data[offset:]])
    _check(text, filled.decode(codec), column, values)
    return filled


def _exactly_decoded(data: bytes, text: str) -> tuple[str, str]:
    for codec in _CODECS:
        with suppress(UnicodeDecodeError):
            if (decoded := data.decode(codec)).removeprefix(_BOM) == text.removeprefix(_BOM):
                return codec, decoded
    raise BadSheet(_("The file’s encoding cannot be written. Save it as CSV in UTF-8."))


def _replacement(
    text: str, start: int, separator: str, column: int, value: str
) -> tuple[int, int, str]:
    """Where the row's cell starts and ends, and what to put there."""
    mark = re.escape(separator)
    cells = re.compile(rf' *"(?:[^"]|"")*+"(?={mark}|[\r\n]|\Z)|(?:(?!{mark})[^\r\n])*+')
    plain = f'"{value}"' if separator in value else value
    for missing in range(column, 0, -1):
        end = next(cells.finditer(text, start)).end()
        if not text.startswith(separator, end):  # The row ends early.
            return end, end, separator * missing + plain
        start = end + len(separator)
    old = next(cells.finditer(text, start))
    return *old.span(), f'"{value}"' if old[0].startswith('"') else plain


def _check(before: str, after: str, column: int, values: Mapping[int, str]) -> None:
    """Stray quotes can be read in several ways, and a grade must never land in the wrong cell."""
    for old, new in zip_longest(split(before).rows, split(after).rows, fillvalue=Row(0, ())):
        wanted = _filled_cells(old) | ({column: values[old.line]} if old.line in values else {})
        if _filled_cells(new) != wanted:
            raise BadSheet(
                _("Line %(line)d is not plain CSV. Save the file again from a spreadsheet.")
                % {"line": old.line or new.line}
            )


def _filled_cells(row: Row) -> dict[int, str]:
    return {column: cell for column, cell in enumerate(row.cells) if cell}
