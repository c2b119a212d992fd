"""The inputs of xmap, xlegal, xstrategy and xvisualize."""

import pytest

from games.trains.cards import Hand
from games.trains.input.problems import BadInput
from games.trains.input.questions import Question
from games.trains.map import Connection, Destination
from games.trains.player import PlayerState
from tests.trains.input.examples import MAP, STATE, source


def test_a_player_state() -> None:
    assert Question(source(MAP + STATE), strict=True).xstrategy()[1] == PlayerState(
        destinations=(Destination("Boston", "Elko"), Destination("Elko", "Reno")),
        rails=41,
        cards=Hand(blue=5),
        acquired=(Connection("Boston", "Reno", 4, "red"),),
        others=((), (Connection("Elko", "Reno", 3, "green"),)),
    )


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ('"Boston", "Elko"', '"Boston", "Yuma"', "this.destination1", "a path on the map"),
        ('"Boston", "Elko"', '"Bostn", "Elko"', "this.destination1", 'mean "Boston"'),
        ('"Boston", "Elko"', '"Elko", "Elko"', "this.destination1", "itself"),
        ('"red", 4', '"red", 5', "this.acquired[0]", "on the map"),
        ('"green", 3', '"white", 3', "acquired[1][0]", "on the map"),
        ("41", "-1", "this.rails", "found -1"),
        ('"rails": 41,', "", "this", '"rails" is missing'),
        ('"blue": 5', '"blue": 5, "Blue": 6', "this.cards.Blue", "5 and 6"),
        ('"blue": 5', '"pink": 5', "this.cards.pink", "unknown colour"),
        (STATE, "[]", "state", "expected an object"),
    ],
)
def test_a_state_must_fit_its_map(old: str, new: str, place: str, words: str) -> None:
    with pytest.raises(BadInput) as caught:
        Question(source(MAP + STATE.replace(old, new))).xstrategy()
    [problem] = caught.value.problems
    assert problem.place == place
    assert words in problem.message


def test_a_connection_may_have_two_owners() -> None:
    text = MAP + STATE.replace("[[],", '[[["Boston", "Reno", "red", 4]],')
    state = Question(source(text), strict=True).xstrategy()[1]
    assert state.others[0] == state.acquired


def test_xlegal_may_ask_about_a_connection_that_the_map_lacks() -> None:
    asked = source(MAP + STATE + '["Yuma", "Elko", "WHITE", "3"]')
    assert Question(asked).xlegal()[2] == Connection("Elko", "Yuma", 3, "white")
    with pytest.raises(BadInput, match="the earlier name first"):
        Question(asked, strict=True).xlegal()


def test_xmap_takes_any_two_cities_of_the_map() -> None:
    assert Question(source('"Reno""Elko"' + MAP), strict=True).xmap()[1:] == ("Reno", "Elko")
    assert Question(source('"Reno" "Reno"' + MAP)).xmap()[1:] == ("Reno", "Reno")
    with pytest.raises(BadInput, match=r'second city: .* mean "Elko"'):
        Question(source('"Reno" "elko"' + MAP)).xmap()


def test_the_number_of_values_must_be_right() -> None:
    with pytest.raises(BadInput, match="a value is missing: found 2 values; expected 3"):
        Question(source(MAP + STATE)).xlegal()
    with pytest.raises(BadInput, match="too many values"):
        Question(source(MAP + STATE)).xvisualize()


def test_notices_come_with_the_map() -> None:
    question = Question(source(MAP.replace("200", "900")))
    assert question.xvisualize().width == 900
    [notice] = question.notices
    assert notice.place == "width"
