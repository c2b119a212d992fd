import pytest

from games.classrooms.lists.columns import likely_columns, with_whole_names
from games.classrooms.lists.entries import read_entries
from games.common.sheets.delimited import split
from games.common.sheets.sheet import BadSheet
from tests.classrooms.lists.exports import BLACKBOARD, CANVAS, MOODLE


def read(text):
    sheet = with_whole_names(split(text))
    columns, is_sure = likely_columns(sheet)
    assert is_sure
    return read_entries(sheet, columns)


def students(text):
    return [(str(entry), *entry.ids.values()) for entry in read(text).entries]


@pytest.mark.parametrize("above", ["", "Spring term\n\nExported by Jo,today\n"])
def test_canvas(above):
    assert students(above + CANVAS) == [
        ("Lee, Ann", "101", "0042", "alee"),
        ("Lee, Ann", "102", "0043", "alee2"),
        ("O'Neil, Zoë", "103", "0101", "zo"),
    ]


def test_rows_that_are_no_students_are_named():
    left_out = read(CANVAS).left_out
    assert [(each.line, each.text) for each in left_out] == [
        (2, "Manual Posting"),
        (3, "Points Possible"),
        (7, "Student, Test"),
    ]


@pytest.mark.parametrize(
    "headings", [MOODLE.splitlines()[0], "Tunniste,Koko nimi,Posti,Tila,Arvosana,Enintään,Muutettu"]
)
def test_moodle_in_any_language(headings):
    text = "\n".join([headings, *MOODLE.splitlines()[1:]])
    assert students(text)[0] == ("Ann Lee", "Teilnehmer/in4411", "alee@x.edu")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (BLACKBOARD, ("Ann Lee", "alee", "0042")),
        ("Ann Lee\nBo", ("Ann Lee",)),
        ("Lee, Ann\nBo", ("Lee, Ann",)),
        ("Name\nLee,Ann\nRoy,Bo", ("Lee, Ann",)),
        ("Ann Lee, 0042\nBo, 0043", ("Ann Lee", "0042")),
        ("Lee, Ann, a@x.edu\nRoy, Bo, b@x.edu", ("Lee, Ann", "a@x.edu")),
        ("Nr.;Name;Vorname;Klasse\n1;Lee;Ann;7b\n2;Roy;Bo;7b", ("Ann Lee",)),
        ("Apellido(s),Nombre,Número de ID\nLee,Ann,7\nRoy,Bo,8", ("Ann Lee", "7")),
        ("Nachname;Rufname;Schülernummer\nLee;Ann;7\nRoy;Bo;8\nMittelwert;;", ("Ann Lee", "7")),
        ("Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Gil\nAna;Ruiz;Paz", ("Ana Ruiz Gil",)),
        ("Alumno/a;Grupo\nRuiz, Ana;3A\nGil, Eva;3A", ("Ruiz, Ana",)),
        ('Name,Course ID,School ID\nAnn,5,="007"\nBo,5,n/a', ("Ann", "007")),
        ("Name,ID\nAnn,7.0\nBo,8.0", ("Ann", "7")),
        ("Name,ID\nAnn,7\nAnn,7\nName,ID\nBo,8\nAverage,", ("Ann", "7")),
        (
            "Identifier,Status,Grade,Maximum Grade,Modified\n"
            "Participant 7,Sent,,100.00,-\nParticipant 8,Late,,100.00,-",
            ("Participant 7", "Participant 7"),
        ),
    ],
)
def test_other_lists(text, first):
    assert students(text)[0] == first
    assert len(students(text)) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Ann\tLee\nBo\tRoy",
        "Ann,15\nBo,12",
        "Class 7b\nAnn\nBo",
        "Nimi;Tunnus\nAnn;0042\nBo;0043",
        "Name,ID\nLee, Ann,7\nRoy, Bo,8",
        "Last name,ID\nLee,7",
        "Ann\nBo\nCy\nStudent\nDi",
    ],
)
def test_doubtful_columns_are_not_guessed(text):
    assert not likely_columns(with_whole_names(split(text)))[1]


def test_an_id_that_two_students_share_identifies_neither():
    reading = read("Name,ID,Email\nAnn,1.2E+11,a@x.edu\nBo,1.2E+11,b@x.edu\nCy,7,c@x.edu")
    assert [list(entry.ids) for entry in reading.entries] == [["Email"], ["Email"], ["ID", "Email"]]
    assert reading.shared_ids == ["1.2E+11"]


def test_a_name_is_never_cut():
    with pytest.raises(BadSheet, match="Line 2"):
        read(f"Ann\n{'x' * 500}")
