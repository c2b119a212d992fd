"""Small .xlsx and .ods files. A sheet is a list of rows, or a dict of cells by (row, column)."""
# ruff: noqa: E501

import io
import zipfile
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(hidden=(), **sheets):
    listed = "".join(
        f'<sheet name="{name}" r:id="{name}" state="{"hidden" if name in hidden else "visible"}"/>'
        for name in sheets
    )
    links = "".join(_link(name, "worksheet", f"worksheets/{name}.xml") for name in sheets)
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{_link('book', 'officeDocument', 'xl/workbook.xml')}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}/officeDocument/2006/relationships"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        }
        | {f"xl/worksheets/{name}.xml": _worksheet(rows) for name, rows in sheets.items()}
    )


def _link(name, kind, target):
    kind = f"{OFFICE}/officeDocument/2006/relationships/{kind}"
    return f'<Relationship Id="{name}" Type="{kind}" Target="{target}"/>'


def _worksheet(cells):
    if isinstance(cells, list):
        cells = {
            (line, chr(ord("A") + column)): value
            for line, row in enumerate(cells, 1)
            for column, value in enumerate(row)
        }
    rows = "".join(
        f'<row r="{line}"><c r="{column}{line}" t="{"str" if isinstance(value, str) else "n"}">'
        f"<v>{escape(str(value))}</v></c></row>"
        for (line, column), value in cells.items()
    )
    return f"<worksheet><sheetData>{rows}</sheetData></worksheet>"


def ods(repeat=1, **sheets):
    """Each row and each cell is there `repeat` times."""

    def cell(value):
        kind = "string" if isinstance(value, str) else f'float" office:value="{value}'
        return (
            f'<table:table-cell table:number-columns-repeated="{repeat}" office:value-type="{kind}">'
            f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
        )

    def row(values):
        cells = "".join(map(cell, values)) or "<table:table-cell/>"
        return f'<table:table-row table:number-rows-repeated="{repeat}">{cells}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>'
        for name, rows in sheets.items()
    )
    spaces = " ".join(f'xmlns:{name}="{OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )
