from typing import NamedTuple

import pytest

from games.classrooms.lists.matching import Directory


class Person(NamedTuple):
    name: str
    ids: dict


ZOE = Person("Zoë O'Neil", {"ID": "007", "Email": "zo@x.edu"})
JURGEN = Person("Müller-Łęcki, Hans Jürgen", {"Identifier": "Teilnehmer/in4411"})
ANN, OTHER_ANN = Person("Ann Lee", {"ID": "1", "SIS": "2"}), Person("Ann Lee", {"ID": "2"})
CLASS = Directory([ZOE, JURGEN, ANN, OTHER_ANN])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        *((text, [ZOE]) for text in ["007", "7", "ZO@x.edu", "zo"]),
        ("4411", [JURGEN]),
        ("Participant 1", [ANN]),
        ("2", [ANN, OTHER_ANN]),
        *((text, []) for text in ["", "70", "zo@y.edu", "ab7"]),
    ],
)
def test_by_id(text, found):
    assert CLASS.by_id(text) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        *((text, [ZOE]) for text in ["O’Neil, Zoe\u0308", "oneilzoe", "zoe_o_neil", "Zoe Oneil"]),
        *((text, [JURGEN]) for text in ["mullerleckihansjurgen", "Hans Juergen Mueller-Lecki"]),
        ("Lee, Ann", [ANN, OTHER_ANN]),
        *((text, []) for text in ["", "…", "Ann", "Zoe Neil"]),
    ],
)
def test_by_name(text, found):
    assert CLASS.by_name(text) == found


def test_the_closer_spelling_wins():
    plain, accented = Person("Rene Roy", {}), Person("René Roy", {})
    assert Directory([plain, accented]).by_name("Roy, René") == [accented]


def test_ids_come_before_the_name():
    assert CLASS.find(["7"], "Ann Lee") == [ZOE]
    assert CLASS.find(["1", "2"], "Ann Lee") == [ANN]
    assert CLASS.find(["7", "4411"], "Zoe O'Neil") == [ZOE]
    assert CLASS.find(["99"], "Zoe O'Neil") == [ZOE]
