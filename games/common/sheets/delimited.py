"""Splits text into rows and cells, whichever separator it was saved with."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from games.common.phrases import phrase
from games.common.sheets.sheet import MAX_BYTES, MAX_MB, BadSheet, Sheet, check_size, tidy_rows

# The earlier a separator, the less likely it is to be a part of a cell.
SEPARATORS = ("\t", ";", "|", ",")
SAMPLED_LINES = 50
MAX_LINES_IN_A_ROW = 30
LINE_END = re.compile(r"\r\r\n|\r\n?|\n")

_QUOTED = re.compile(r'(?<![^\t;|, \n])"[^"]*"')
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*')  # Excel reads this on the first line.
_RULE = re.compile(r"[ :|+=-]*(---|===)[ :|+=-]*|```\w*")  # As in and around a Markdown table.
_LIST_ITEM = re.compile(r'\s*(?:[-*•–◦▪]|(\d{1,5})[.)])\s+((?:\*\*|")?[^\W\d].*)')
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_BARE_COMMA = re.compile(r"(?<!\d),(?! |$)|,(?![\d ]|$)", re.MULTILINE)


def split(text: str, separators: Sequence[str] = SEPARATORS) -> Sheet:
    """With no separators, each line is one cell. Raises BadSheet."""
    if len(text) > MAX_BYTES:
        raise BadSheet(phrase("That is too much text: the limit is %(size)s MB.", size=MAX_MB))
    lines = LINE_END.split(text.removeprefix("\N{BYTE ORDER MARK}").rstrip())
    check_size(len(lines))
    if (named := _SEPARATOR_LINE.fullmatch(lines[0])) and named[1] in separators:
        lines[0], separators = "", [named[1]]
    lines = ["" if len(line) < 1000 and _RULE.fullmatch(line) else line for line in lines]
    lines = _without_list_marks(lines)
    sample = [line for line in lines if line.strip()][:SAMPLED_LINES]
    separator = _separator(sample, separators)
    counts = [line.count(separator) for line in sample if separator]
    is_grid = len(counts) > 1 and counts[0] >= min(counts[1:]) > 0
    return Sheet(tidy_rows(_records(lines, separator)), separator=separator, is_grid=is_grid)


def join(sheet: Sheet) -> str:
    """Text with tabs that splits into the same cells, on the same lines."""
    by_line = {row.line: row.cells for row in sheet.rows}
    text = io.StringIO()
    lines = (by_line.get(line, ()) for line in range(1, max(by_line, default=0) + 1))
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(lines)
    return text.getvalue()


def _without_list_marks(lines: list[str]) -> list[str]:
    """If every line has a bullet or its number, but for a title. "1. FC Köln" keeps its name."""
    filled = [n for n, line in enumerate(lines) if line.strip()]
    items = {n: item for n in filled if (item := _LIST_ITEM.fullmatch(lines[n]))}
    others = [n for n in filled if n not in items]
    has_title = others == filled[:1] and not any("\t" in lines[n] for n in others)
    is_in_order = all(int(item[1] or n) == n for n, item in enumerate(items.values(), 1))
    if len(items) < 2 or not is_in_order or (others and not has_title):
        return lines
    return [_BOLD.sub(r"\1", items[n][2]) if n in items else line for n, line in enumerate(lines)]


def _separator(lines: list[str], separators: Sequence[str]) -> str:
    """The first that most lines have, or else the commonest. Empty if no line has any."""
    text = "\n".join(lines)
    unquoted = _QUOTED.sub("_", text).split("\n")
    counts = {each: sum(each in line.rstrip() for line in unquoted) for each in separators}
    best = max(counts, key=lambda each: min(counts[each], (len(unquoted) + 1) // 2), default="")
    if not counts.get(best):
        return ""
    # In "Paris, 48,86, 2,35" only a comma with a space after it separates.
    spaced = best == "," and all(line.partition(",")[2][:1] in ("", " ") for line in lines)
    return ", " if spaced and '"' not in text and not _BARE_COMMA.search(text) else best


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    start = 0
    while start < len(lines):
        cells, used = _record(lines[start : start + MAX_LINES_IN_A_ROW], separator or "\n")
        yield start + 1, cells
        start += used


def _record(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The cells of the first row, and how many lines it takes: a quoted cell may have several."""
    if '"' in lines[0]:
        delimiter = separator.replace("\n", "\x1f")  # `csv` needs one, even for a single column.
        ended = (f"{line}\n" for line in lines)
        reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            pass  # The quotes are a part of the text, as in: "Ace" Jones.
    return lines[0].split(separator), 1
