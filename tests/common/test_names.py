import pytest
from django.core.exceptions import ValidationError

from games.common.forms import NameField
from games.common.names import fold


@pytest.mark.parametrize(
    "other",
    [
        "SAM",
        " S a m",
        "Sam\ufe0f",
        "Sam\u2800",
        "S\u200dam",
        "Sa\u034fm",
        "Ｓａｍ",
        "S\u0430m",
        "Sam\u3164",
    ],
)
def test_names_that_look_alike_are_the_same(other):
    assert fold(other) == fold("Sam")


def test_an_accent_is_the_same_however_it_was_typed():
    assert fold("Zo\u00eb") == fold("Zoe\u0308") == fold("Zoe\u034f\u0308")


@pytest.mark.parametrize(
    ("one", "other"), [("Zoe", "Zoë"), ("Sam", "Sam2"), ("❤️", "💙"), ("李", "季")]
)
def test_names_that_can_be_told_apart_differ(one, other):
    assert fold(one) != fold(other)


@pytest.mark.parametrize("name", ["Computer", "computer\ufe0f", "C\u043emputer"])
def test_nobody_is_the_computer(name):
    with pytest.raises(ValidationError, match="Only the computer"):
        NameField().clean(name)


def test_a_heart_is_a_name():
    assert NameField().clean("❤️") == "❤️"
