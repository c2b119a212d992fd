"""Replaces cells in an .xlsx or .ods file, by editing the XML of their sheet.

A library that loads and saves the workbook would drop whatever it does not know, such as charts.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator, Mapping
from typing import cast
from xml.dom.minidom import Document, Element, parseString
from xml.parsers.expat import ExpatError

from django.utils.translation import gettext as _

from games.common.sheets.sheet import BadSheet
from games.common.uploads import MB

MAX_SHEET_MB = 3  # Unpacked.

_XLSX_BOOK, _XLSX_LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
_ODS_CONTENT = "content.xml"
_ROWS, _COLUMNS = "table:number-rows-repeated", "table:number-columns-repeated"


def fill(data: bytes, sheet: str, column: int, values: Mapping[int, str]) -> bytes:
    """`values` are numbers, by row. Raises BadSheet."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        edit = _fill_ods if _ODS_CONTENT in archive.namelist() else _fill_xlsx
        changed = edit(archive, sheet, column, values)
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w") as copy:
            for part in archive.infolist():
                document = changed.get(part.filename)
                copy.writestr(part, document.toxml("UTF-8") if document else archive.read(part))
    except BadSheet:
        raise
    except (zipfile.BadZipFile, LookupError, ValueError, ExpatError, RuntimeError):
        raise BadSheet(
            _("Grades cannot be put into this kind of workbook. Save it as .xlsx, .ods or CSV.")
        ) from None
    return output.getvalue()


def letters(column: int) -> str:
    """A column's name in a spreadsheet: "A" for 0, and "AA" for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _fill_xlsx(
    archive: zipfile.ZipFile, sheet: str, column: int, values: Mapping[int, str]
) -> dict[str, Document]:
    book = _parse(archive, _XLSX_BOOK)
    link = _by(book, "sheet", "name")[sheet].getAttribute("r:id")
    target = _by(_parse(archive, _XLSX_LINKS), "Relationship", "Id")[link].getAttribute("Target")
    path = posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")
    document = _parse(archive, path)
    rows = _by(document, "row", "r")
    for line, value in values.items():
        row, place = rows[str(line)], f"{letters(column)}{line}"
        prefix = row.tagName.removesuffix("row")
        cells = _by(row, "c", "r")
        if "" in cells:
            raise LookupError("Cells that do not say where they are")
        cell = cells.get(place)
        if cell is None:
            later = (each for at, each in cells.items() if (len(at), at) > (len(place), place))
            cell = document.createElement(f"{prefix}c")
            cell.setAttribute("r", place)
            row.insertBefore(cell, next(later, None))
        if cell.getElementsByTagName(f"{prefix}f"):
            raise _HoldsFormula(place)
        cell.setAttribute("t", "n")
        _set_text(document, cell, f"{prefix}v", value, replacing=(f"{prefix}v", f"{prefix}is"))
    for settings in book.getElementsByTagNameNS("*", "calcPr"):
        settings.setAttribute("fullCalcOnLoad", "1")  # Sums of the grades are out of date.
    return {_XLSX_BOOK: book, path: document}


def _fill_ods(
    archive: zipfile.ZipFile, sheet: str, column: int, values: Mapping[int, str]
) -> dict[str, Document]:
    document = _parse(archive, _ODS_CONTENT)
    table = _by(document, "table", "table:name")[sheet]
    rows = list(table.getElementsByTagName("table:table-row"))
    for line, value in values.items():
        row = _single(rows, line - 1, _ROWS)
        cells = list(_children(row))
        if (missing := column + 1 - sum(_repeats(each, _COLUMNS) for each in cells)) > 0:
            cells.append(row.appendChild(document.createElement("table:table-cell")))
            cells[-1].setAttribute(_COLUMNS, str(missing))
        cell = _single(cells, column, _COLUMNS)
        if cell.hasAttribute("table:formula"):
            raise _HoldsFormula(f"{letters(column)}{line}")
        for name in ["office:value-type", *({"calcext:value-type"} & {*cell.attributes.keys()})]:
            cell.setAttribute(name, "float")
        cell.setAttribute("office:value", value)
        _set_text(document, cell, "text:p", value, replacing=("text:p",))
    return {_ODS_CONTENT: document}


def _single(elements: list[Element], index: int, repeated: str) -> Element:
    """Equal rows or cells are stored once, with a count. This splits one of them off."""
    for place, element in enumerate(elements):
        count = _repeats(element, repeated)
        if index < count:
            before = [_copy(element, repeated, index)] if index else []
            after = [_copy(element, repeated, count - index - 1)] if index + 1 < count else []
            parent = cast(Element, element.parentNode)
            for copy in before:
                parent.insertBefore(copy, element)
            for copy in after:
                parent.insertBefore(copy, cast(Element | None, element.nextSibling))
            if count > 1:
                element.removeAttribute(repeated)
            elements[place : place + 1] = [*before, element, *after]
            return element
        index -= count
    raise IndexError(index)


def _copy(element: Element, repeated: str, count: int) -> Element:
    copy = cast(Element, element.cloneNode(deep=True))
    copy.setAttribute(repeated, str(count))
    return copy


def _repeats(element: Element, repeated: str) -> int:
    return int(element.getAttribute(repeated) or 1)


def _set_text(
    document: Document, cell: Element, tag: str, text: str, replacing: tuple[str, ...]
) -> None:
    for old in [child for child in _children(cell) if child.tagName in replacing]:
        cell.removeChild(old)
    cell.appendChild(document.createElement(tag)).appendChild(document.createTextNode(text))


def _children(element: Element) -> Iterator[Element]:
    return (child for child in element.childNodes if isinstance(child, Element))


def _by(parent: Document | Element, tag: str, attribute: str) -> dict[str, Element]:
    return {each.getAttribute(attribute): each for each in parent.getElementsByTagNameNS("*", tag)}


def _parse(archive: zipfile.ZipFile, path: str) -> Document:
    with archive.open(path) as part:
        xml = part.read(MAX_SHEET_MB * MB + 1)
    if len(xml) > MAX_SHEET_MB * MB:
        raise BadSheet(
            _("A sheet to fill in may have %(limit)d MB unpacked. Save this one as CSV.")
            % {"limit": MAX_SHEET_MB}
        )
    if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # Its entities could grow without end.
        raise ValueError("A document type")
    return parseString(xml)


class _HoldsFormula(BadSheet):
    def __init__(self, cell: str) -> None:
        super().__init__(
            _("Cell %(cell)s holds a formula. Choose another column.") % {"cell": cell}
        )
