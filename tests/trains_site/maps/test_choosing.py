import pytest
from django import forms

from games.trains_site.maps import choices
from games.trains_site.maps.gallery import EUROPE, GALLERY
from games.trains_site.maps.models import OwnMap
from tests.trains.scenery import line

pytestmark = pytest.mark.django_db


def test_the_menu_has_the_gallery_and_then_only_my_own_maps():
    mine = OwnMap.start("me", "Mine", line("ABC"))
    OwnMap.start("other", "Theirs", line("ABC"))
    (_, gallery), own = choices.menu("me")
    assert [value for value, _ in gallery] == [*GALLERY]
    assert own == ("Your maps", [(mine.pk, "Mine")])
    assert len(choices.menu("nobody")) == 1


def test_a_value_finds_its_map():
    assert choices.find(choices.DEFAULT) == EUROPE.map
    assert choices.find(OwnMap.start("me", "Mine", line("ABC")).pk) == line("ABC")


@pytest.mark.parametrize("value", ["atlantis", "a" * 20, "\0"])
def test_an_unknown_value_is_refused(value):
    with pytest.raises(LookupError):
        choices.find(value)
    with pytest.raises(forms.ValidationError, match="no such map"):
        choices.MapChoiceField().clean(value)


def test_a_map_that_came_by_link_joins_the_menu():
    theirs, field = OwnMap.start("other", "Theirs", line("ABC")), choices.MapChoiceField()
    field.offer("me", theirs.pk)
    assert field.widget.choices[-1] == ("Shared with you", [(theirs.pk, "Theirs")])
