import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains

from tests import pages
from tests.trains_site.tournaments.inputs import sample_files
from tests.trains_site.tournaments.upload.test_editing_players import (
    ANN,
    BOB,
    fields_of,
    form_of,
    players_of,
)
from tests.workbooks import ods, xlsx

CLASS = [("Zoë Li", "Cheat"), ("Ed", "Buy-Now")]
ROWS = [["Name", "Strategy"], *map(list, CLASS)]


@pytest.fixture
def send(admin_client, preview):
    fields = fields_of(preview(sample_files(players=[ANN, BOB])))
    return lambda **more: admin_client.post("/tournaments/new/?preview", fields | more)


def answer(page, **choices):
    """The fields of the page's question."""
    fields = pages.parse(page).select(".sheet-question input:not([type=radio])")
    return {field["name"]: field["value"] for field in fields} | choices


@pytest.mark.parametrize(
    "text",
    [
        "Name\tStrategy\nZoë Li\tCheat\nEd\tbuy now",
        "Name,Strategy\nZoë Li,Cheat\nEd,Buy-Now",
        "Cheat;Zoë Li\nBuy-Now;Ed",
        "Vorname;Name;Strategie\nZoë;Li;Cheat\nEd;;Buy-Now",
        "Jugador;Estrategia\nZoë Li;Cheat\nEd;Buy-Now",
        "Class 7a\nNo.\tFirst name\tLast name\tBot\n1\tZoë\tLi\tCheat\n2\tEd\t\tBuy-Now",
        "Zoë Li, Cheat\nEd",
        "1. Zoë Li, Cheat\n2. Ed",
        "•\tZoë Li, Cheat\n•\tEd",
    ],
)
def test_pasted_columns(send, text):
    assert players_of(send(edit="replace", names=text, strategy="Buy-Now")) == CLASS


def test_the_heading_of_a_class_list_is_no_player(send):
    page = send(edit="replace", names="Schüler\nZoë Li\nEd", strategy="Buy-Now")
    assert players_of(page) == [("Zoë Li", "Buy-Now"), ("Ed", "Buy-Now")]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("class.xlsx", xlsx(Class=ROWS)),
        ("class.ods", ods(Class=ROWS)),
        ("class.csv", "Name;Strategy\r\nZoë Li;Cheat\r\nEd;Buy-Now\r\n".encode("utf-8-sig")),
        ("class.txt", "Zoë Li\tCheat\r\nEd\tBuy-Now\r\n".encode("utf-16")),
    ],
    ids=["xlsx", "ods", "csv", "txt"],
)
def test_a_spreadsheet_is_a_file_of_players(send, name, data):
    assert players_of(send(players=SimpleUploadedFile(name, data))) == CLASS


@pytest.mark.parametrize(
    "text",
    ["Pseudo\tNiveau\nZoë Li\tCheat\nEd\tBuy-Now", "7a\t\t\nZoë Li\tCheat\tx\nEd\tBuy-Now\ty"],
)
def test_columns_in_doubt_are_asked_about(send, text):
    page = send(edit="replace", names=text)
    assert players_of(page) == [ANN, BOB]
    assert "Zoë Li" in pages.text(page, ".sheet-question")
    choices = answer(page, column_0="name", column_1="strategy", start=1)
    assert players_of(send(edit="replace", names=text, **choices)) == CLASS


def test_an_alphabet_in_doubt_is_asked_about(send):
    page = send(players=SimpleUploadedFile("class.csv", "Łucja\nŻaneta".encode("cp1250")))
    page = send(edit="replace", **answer(page, alphabet="cp1250"))
    assert [name for name, _ in players_of(page)] == ["Łucja", "Żaneta"]


@pytest.mark.parametrize("slip", ["Cheet", "Bluff"])
@pytest.mark.parametrize("separator", ["\t", ", "])
def test_a_misspelt_strategy_is_placed_by_its_players_name(send, separator, slip):
    page = send(edit="add", names=f"Di|Cheat\nEd|Cheat\nZed|{slip}".replace("|", separator))
    assertContains(page, f"Line 3: Zed has the unknown strategy “{slip}”")
    assert players_of(page) == [ANN, BOB]


@pytest.mark.parametrize(
    "data", [b"Name;Bot\nZed;Cheet", b"7a;Ann;Cheat"], ids=["refused", "asked"]
)
def test_run_does_not_pass_over_a_spreadsheet_that_was_not_taken(send, upload, data):
    page = send(players=SimpleUploadedFile("class.csv", data))
    assert pages.texts(upload({}, **form_of(page) | answer(page)), "#preview .error")


def test_numbers_that_do_not_count_the_lines_belong_to_the_names(send):
    page = send(edit="replace", names="1. FC Köln\n1. FC Union")
    assert [name for name, _ in players_of(page)] == ["1. FC Köln", "1. FC Union"]
