import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from games.classrooms.assignments import hosting
from games.classrooms.assignments.gradebook import delimited, points, workbooks
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Room, Student
from games.common.jobs.models import Status
from games.common.sheets.delimited import split
from games.common.sheets.sheet import BadSheet
from games.common.sheets.workbooks import read_workbook
from games.workshop.exercise import Verdict
from games.workshop.models import Version
from tests.classrooms.lists.exports import BLACKBOARD, CANVAS, MOODLE, upload
from tests.classrooms.school import new_teacher
from tests.pages import parse, text, texts
from tests.workbooks import ods, xlsx, zipped

FILLED = CANVAS.replace("CS 1,,4", "CS 1,15,4").replace('CS 2,,,\n"S', 'CS 2,5,,\n"S')


@pytest.fixture
def send(bulls):
    """In a class where the first Ann has 75, the second saved nothing, and Zoë has 25."""
    bulls.do("list", list=upload(CANVAS), confirm="on")
    assignment = Assignment.add(Room.objects.get(), "kata")
    for school_id, goals in [("101", ["bulls", "cows", "errors"]), ("103", ["bulls"])]:
        work = hosting.work_of(assignment, Student.objects.get(school_id=school_id))
        verdict = msgpack.encode(Verdict(reached=goals))
        work.bot.versions.create(
            number=1, is_saved=True, status=Status.FINISHED, verdict_data=verdict
        )

    def send(content=None, **fields):
        files = {"gradebook": upload(content)} if content else {}
        return bulls.do("assignments/1/gradebook", **files, **fields)

    return send


def carried(page):
    kept = parse(page).select("main input:is([type=hidden], [checked])")
    return {each["name"]: each.get("value", "") for each in kept}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").rstrip().encode("cp1252"),
        lambda text: f"\ufeffSpring term\n\n{text}\n\n".encode("utf-16-be"),
    ],
)
def test_only_the_grades_change(send, saved):
    assert send(saved(CANVAS), column="Kata (77)").content == saved(FILLED)


def test_moodles_worksheet_gets_its_decimal_comma(send):
    filled = MOODLE.replace(",,", ',"7,5",', 1).replace(",,", ',"2,5",')
    assert send(MOODLE, column="Bewertung").content == filled.encode()


def test_blackboard_keeps_its_quotes(send):
    filled = BLACKBOARD.replace("Needs Grading", "37.5").replace('zo"\t""\t""', 'zo"\t""\t"12.5"')
    assert send(BLACKBOARD.encode("utf-16"), column="kata").content == filled.encode("utf-16")


def test_without_points_the_grade_is_out_of_100_or_of_what_is_typed(send):
    own = "ID;Note;Quiz\n101\n103;x;1"
    assert send(own, column="Quiz").text == "ID;Note;Quiz\n101;;75\n103;x;25"
    assert send(own, column="Quiz", points="2,5").text == "ID;Note;Quiz\n101;;1,88\n103;x;0,63"
    summary = text(send(own, column="Quiz", preview="on"), "#summary")
    assert "check that 100 is right" in summary
    assert "1 mark that is in the file will be replaced" in summary


@pytest.mark.parametrize(
    ("heading", "stated"),
    [
        ("Kata [Total Pts: up to 12.5 Score] |3", "12.5"),
        ("Kata Points Grade <Numeric MaxPoints:10>", "10"),
        ("Kata (out of 30)", "30"),
        ("Kata (8 pts)", "8"),
        ("Kata (von 12,5)", "12,5"),
        ("Kata (sobre 10)", "10"),
        ("Kata von 2026", ""),
        ("Kata /20", "20"),
        ("Kata (77)", ""),
        ("Kata 9/20", ""),
        ("Kata [due: 9 May]", ""),
    ],
)
def test_points_in_a_heading(heading, stated):
    sheet = split(f"Name\t{heading}\nAnn")
    assert points.stated_points(sheet, sheet.rows[0], 1) == stated


def test_the_page_offers_the_headings_and_says_who_gets_nothing(send, bulls):
    bulls.join("Zed")
    page = send(CANVAS, preview="on")
    assert texts(page, "#id_column option")[1:] == ["Section", "Kata (77)", "Email etiquette (78)"]
    page = send(**carried(page), column="Kata (77)", preview="on")
    assert texts(page, "#grades td:last-child") == ["15", "Unchanged: nothing saved in time", "5"]
    assert "Zed" in text(page, "#unmatched")
    assert send(**carried(page), column="Kata (77)").text == FILLED


def test_namesakes_without_ids_are_asked_about(send):
    page = send("Name,Kata\nAnn Lee,\n", column="Kata")
    ann = Student.objects.get(school_id="101").pk
    assert send(**carried(page), column="Kata", line_2=ann).text == "Name,Kata\nAnn Lee,75\n"


@pytest.mark.parametrize(
    ("content", "column", "refusal"),
    [
        (CANVAS, "Essay", "“Essay” is not the heading"),
        (CANVAS, "ID", "“ID” is not the heading"),
        (CANVAS.replace("20.00", "0.00"), "Kata", "“0.00” cannot be used as the points"),
        ("Name,Kata\nBo,", "Kata", "No row of this file is a student of this room"),
        ("Ann Lee\nBo", "Kata", "needs a row of headings"),
        (None, "Kata", "Choose a gradebook"),
    ],
)
def test_refusals(send, content, column, refusal):
    assert refusal in text(send(content, column=column), ".notice.error")


def test_it_waits_while_any_is_being_judged(send):
    Version.objects.filter(pk=Version.objects.first().pk).update(status=Status.QUEUED)
    page = send(CANVAS, column="Kata (77)")
    assert page.status_code == 202
    Version.objects.update(status=Status.FINISHED)
    assert send(**carried(page), column="Kata (77)").text == FILLED


def test_only_the_rooms_teachers_get_grades(send, bulls):
    sent = {"gradebook": upload(CANVAS), "column": "Kata (77)"}
    response = new_teacher("other").post(f"{bulls.url}assignments/1/gradebook/", sent)
    assert response.status_code == 404


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_workbook_comes_back_as_one(send, saved, bulls):
    bulls.teacher.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    rows = [["ID", "Note", "Kata /10"], [101], [102, "x", 3], [103, "y", "late"]]
    preview = send(saved(Marks=rows), column="Kata /10", preview="on")
    assert texts(preview, "#grades td:last-child")[0] == "7,5"
    (sheet,) = read_workbook(send(saved(Marks=rows), column="Kata /10").content)
    cells = [row.cells for row in sheet.rows[1:]]
    assert cells == [("101", "", "7.5"), ("102", "x", "3"), ("103", "y", "2.5")]


def test_one_of_a_run_of_equal_cells_is_filled_alone():
    (sheet,) = read_workbook(workbooks.fill(ods(repeat=3, Marks=[[0]]), "Marks", 1, {2: "7"}))
    assert ["".join(row.cells) for row in sheet.rows] == ["000", "070", "000"]


def test_a_formula_is_not_overwritten_and_other_parts_are_kept():
    archive = zipfile.ZipFile(io.BytesIO(xlsx(Marks={(1, "A"): 1, (2, "A"): 2})))
    parts = {name: archive.read(name) for name in archive.namelist()} | {"xl/chart.xml": b"<a/>"}
    name = "xl/worksheets/Marks.xml"
    data = zipped(parts | {name: parts[name].replace(b"<v>2", b"<f>A1*2</f><v>2")})
    with pytest.raises(BadSheet, match="A2 holds a formula"):
        workbooks.fill(data, "Marks", 0, {2: "7"})
    filled = zipfile.ZipFile(io.BytesIO(workbooks.fill(data, "Marks", 0, {1: "7"})))
    assert filled.read("xl/chart.xml") == b"<a/>"


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    rows=st.lists(st.tuples(*[st.text('aë ,"\n', max_size=5)] * 3), min_size=1, max_size=4),
    separator=st.sampled_from(";\t"),
    quoting=st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_any_csv_keeps_its_other_cells(rows, separator, quoting):
    table = [["ID", "A", "B", "C"], *([str(n), *row] for n, row in enumerate(rows))]
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(table)
    before = file.getvalue()
    values = {row.line: "7,5" for row in split(before).rows[1:]}
    after = delimited.fill(before.encode(), before, 2, values).decode()
    read = list(csv.reader(io.StringIO(after, newline=""), delimiter=separator))
    assert read == [table[0], *([*row[:2], "7,5", row[3]] for row in table[1:])]
