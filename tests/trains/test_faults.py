"""A fault travels and is stored as data, and becomes a sentence where it is shown."""

import json
from typing import get_args

import pytest

from games.trains import wording
from games.trains.events import Ejected, Fault, FaultCode
from games.trains.manager import Table
from games.trains.map import Connection
from games.trains.player import Failure
from games.trains.plugins.process import read_outcome
from games.trains.storage import stored_table

AB = Connection("A {player}", "B", 5, "red")
SHORT = Fault("too few cards", connection=AB, number=2)
SENT = "A {player} – B, red, length 5"
RULE = "This connection takes 5 red cards, and the player had 2."


def table_with(fault):
    return Table(1, 1, 1, ("Ann",), (Ejected("Ann", "play", 3, "illegal move", fault),))


def test_each_audience_has_its_own_sentence():
    assert (wording.what_was_sent(SHORT), wording.rule_broken(SHORT)) == (SENT, RULE)
    assert wording.to_a_person(SHORT) == "This connection takes 5 red cards, and you have 2."
    assert wording.to_an_author(SHORT._replace(line=11), "play", 10) == (
        f"Line 11: `play` returned {SENT}. That takes 5 red cards, and you had 2."
    )


@pytest.mark.parametrize("code", get_args(FaultCode))
def test_every_sentence_can_be_filled_in(code):
    fault = Fault(code, connection=AB, line=7, detail="Behave.")
    assert wording.rule_broken(fault).endswith(".")
    if code in wording.FOR_A_PERSON:
        assert wording.to_a_person(fault).endswith(".")
    if code in wording.FOR_AN_AUTHOR:
        assert wording.to_an_author(fault, "play", 10).startswith("Line 7: ")


@pytest.mark.parametrize("fault", [SHORT, SHORT._replace(connection=AB._replace(length=10**40))])
def test_a_stored_table_keeps_the_connection_and_the_numbers(fault):
    assert stored_table.from_bytes(stored_table.to_bytes(table_with(fault))) == table_with(fault)


def test_a_record_has_the_sentences_and_beside_them_the_codes():
    line = json.loads(stored_table.to_line(stored_table.to_bytes(table_with(SHORT))))
    assert line["events"] == [["ejected", "Ann", "play", 3, "illegal move", SENT, RULE]]
    line["events"][0][-2:] = "reworded", "Reworded."
    assert stored_table.from_json(line) == table_with(SHORT)


def from_a_released_row(sent, rule):
    return stored_table.read_ejection(["Ann", "play", 3, "illegal move", sent, rule]).fault


@pytest.mark.parametrize(
    ("sent", "rule", "fault"),
    [
        (SENT, RULE, SHORT),
        (
            SENT,
            "A player may only acquire a connection that nobody owns.",
            Fault("owned", connection=AB),
        ),
        (
            "A – A – A, red, length 3",
            "A player may only acquire a connection that is on the map.",
            Fault("not on the map", "A – A – A, red, length 3"),
        ),
        ("[", "A player must answer every call in time.", Fault("late", "[")),
        ("{]", "An answer must be JSON.", Fault("broken stream", "{]", detail="JSON")),
        ("None", RULE, Fault("in words", "None", detail=RULE)),
        (SENT, "Behave.", Fault("in words", SENT, detail="Behave.")),
    ],
)
def test_a_released_rows_words_are_read_as_a_code_if_one_fits(sent, rule, fault):
    assert from_a_released_row(sent, rule) == fault


@pytest.mark.parametrize("code", get_args(FaultCode))
@pytest.mark.parametrize("connection", [AB, AB._replace(first="A – B")])
def test_a_released_row_reads_as_it_did(code, connection):
    fault = Fault(code, connection=connection, number=2, detail="Behave.")
    words = wording.what_was_sent(fault), wording.rule_broken(fault)
    read = from_a_released_row(*words)
    assert (wording.what_was_sent(read), wording.rule_broken(read)) == words


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (
            ["crash", "a: b.py", 4, "OSError", "c: d"],
            Fault("exception", "c: d", file="a: b.py", line=4, exception="OSError"),
        ),
        (["crash", "a.py", 10**30, "", ""], Fault("exception", file="a.py")),
        (["invalid", "no move", "7"], Fault("no move", "7")),
        (["invalid", "in words", "A rule of my own."], Fault("garbled")),
    ],
)
def test_a_strategys_failure_arrives_as_data(reply, fault):
    with pytest.raises(Failure) as caught:
        read_outcome(reply)
    assert caught.value.fault == fault
