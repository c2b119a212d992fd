import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse
from django.template.loader import render_to_string
from hypothesis import given, settings
from hypothesis import strategies as st

from games.common.sheets import alphabets
from games.common.sheets.delimited import join, split
from games.common.sheets.forms import SheetForm
from games.common.sheets.sheet import BadSheet, Columns
from games.common.sheets.workbooks import read_workbook
from tests.pages import parse, texts
from tests.workbooks import ods, xlsx, zipped

SEEDED = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    "text",
    [
        "Zoë, A.\t1,5\n\nBo\t2\n```",
        "Zoë, A.;1,5;\r\n;;\r\nBo;2;\r\n",
        '\ufeff"Zoë, A.","1,5"\r\rBo,2',
        '"Zoë,\nA.", "1,5"\nBo, 2',
        "Zoe\u0308,\xa0 A. | 1,5\n---|---\nBo | 2",
    ],
)
def test_cells_are_whole_and_rows_keep_their_lines(text):
    assert split(text).rows == [(1, ("Zoë, A.", "1,5")), (3, ("Bo", "2"))]


def test_quotes_that_are_not_a_cells_own_stay_in_it():
    rows = split('"Ace" Jones\t1\n"Bo\t2\nCy\t3').rows
    assert [row.cells[0] for row in rows] == ['"Ace" Jones', '"Bo', "Cy"]


def test_a_separator_inside_quotes_does_not_count():
    assert split('A,"x;y"\nB,"x;z"').rows[0].cells == ("A", "x;y")


@SEEDED
@given(st.text('a1,;\t| "\n\r'))
def test_any_text_splits_and_can_be_written_again(text):
    sheet = split(text)
    assert split(join(sheet), "\t").rows == sheet.rows


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a" * 2_100_000, "2 MB"),
        ("a\n" * 20_001, "rows: the limit is 20,000"),
        ("a," * 501, "columns: the limit is 500"),
        (("a," * 500 + "\n") * 1001, "cells: the limit is 500,000"),
    ],
    ids=["size", "rows", "columns", "cells"],
)
def test_text_has_limits(text, limit):
    with pytest.raises(BadSheet, match=limit):
        split(text)


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook_gives_the_sheets_that_have_cells(workbook):
    data = workbook(Empty=[], One=[[], ["Zoë", 7, 0.1 + 0.2]], Two=[["007"]])
    assert [(sheet.name, sheet.rows) for sheet in read_workbook(data)] == [
        ("One", [(2, ("Zoë", "7", "0.3"))]),
        ("Two", [(1, ("007",))]),
    ]


def test_a_hidden_sheet_is_left_out():
    assert [each.name for each in read_workbook(xlsx(["A"], A=[[1]], B=[[2]]))] == ["B"]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: xlsx(A={(1, "A"): 1, (1_048_576, "XFD"): 2}), "far from the rest"),
        (lambda: xlsx(A={(1_048_576, "XFD"): 2}), "too many rows"),
        (lambda: ods(repeat=9000, A=[[1]]), "too big|too many"),
        (lambda: zipped({"content.xml": " " * 53_000_000}), "50 MB unpacked"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "not a spreadsheet"),
        (lambda: xlsx(A=[[1]])[:-30], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
    ],
)
def test_a_workbook_that_cannot_be_read_is_refused(make, message):
    with pytest.raises(BadSheet, match=message):
        read_workbook(make())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_letters_that_are_not_in_doubt_have_one_reading(encoding):
    assert [*alphabets.readings("Köln;Gießen".encode(encoding)).values()] == ["Köln;Gießen"]


class NamesForm(SheetForm):
    def clean(self):
        sheet = self.read_sheet(self.data.get("pasted", ""))
        doubt = "Which are the names?" if sheet.width > 1 else ""
        columns = self.read_columns(sheet, {"name": "Name"}, Columns({0: "name"}), doubt)
        return {"names": [columns.cells(row, "name")[0] for row in sheet.rows[columns.start :]]}


def uploaded(data, **fields):
    return NamesForm(fields, {"file": SimpleUploadedFile("list", data)})


def page_of(form):
    assert not form.is_valid()
    return HttpResponse(render_to_string("common/sheet_question.html", {"form": form}))


def fields_of(form):
    """What a browser would send from the question."""
    page = parse(page_of(form))
    inputs = {each["name"]: each["value"] for each in page.select("[type=hidden], [checked]")}
    return inputs | {each.parent["name"]: each["value"] for each in page.select("[selected]")}


def names(form):
    assert form.is_valid(), form.errors
    return form.cleaned_data["names"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Łódź", "cp1250"), ("Šťáhlavy", "cp1250"), ("Тверь", "cp1251"), ("Aydın", "cp1254")],
)
def test_the_user_picks_the_alphabet_from_the_names(name, encoding):
    asked = uploaded(name.encode(encoding))
    assert name in texts(page_of(asked), "fieldset label bdi")
    assert names(NamesForm(fields_of(asked) | {"alphabet": encoding})) == [name]


def test_one_upload_lasts_through_several_questions():
    first = uploaded(xlsx(A=[["x"]], B=[["No", "Who"], [1, "Ann"], [2, "<b>Bo"]]))
    second = NamesForm(fields_of(first) | {"sheet": "1"})
    assert texts(page_of(second), "td") == ["No", "Who", "1", "Ann", "2", "<b>Bo"]
    answer = {"column_0": "", "column_1": "name", "start": "1"}
    assert names(NamesForm(fields_of(second) | answer)) == ["Ann", "<b>Bo"]


def test_an_answer_is_not_used_for_another_list():
    answer = fields_of(NamesForm({"pasted": "Ann,1\nBo,2"}))
    assert names(NamesForm(answer | {"pasted": "Ann,1\nCy,2"})) == ["Ann", "Cy"]
    assert not NamesForm(answer | {"pasted": "1,Ann\n2,Bo"}).is_valid()
    assert not uploaded("Тверь".encode("cp1251"), alphabet="cp1250").is_valid()


@pytest.mark.parametrize(
    ("form", "message"),
    [
        (lambda: uploaded(b"\x89PNG\r\n\x1a\n\0\0"), "neither text nor a spreadsheet"),
        (lambda: uploaded(b"a" * 2_100_000), "The file is too big: the limit is 2 MB."),
        (lambda: NamesForm({"kept_file": "é"}), "Choose it again"),
    ],
)
def test_a_file_is_refused_with_the_reason(form, message):
    assert message in form().refusal
