import pytest
from pytest_django.asserts import assertContains

from games.trains.input import limits
from games.trains_site.maps import models
from games.trains_site.maps.editing import add_city, join
from games.trains_site.maps.gallery import EUROPE

pytestmark = pytest.mark.django_db


class Editor:
    def __init__(self, client):
        self.client, self.url = client, client.post("/maps/blank/").url
        self.edit("city", name="Ayr", x=100, y=100)
        self.edit("city", name="Bath", x=200, y=100)
        self.edit("join", first="Bath", second="Ayr", colour="red", length=4)

    def edit(self, action, **fields):
        """As the page's script does it."""
        json = {"Accept": "application/json"}
        return self.client.post(
            f"{self.url}edit/", {"action": action, **fields}, headers=json
        ).json()

    @property
    def map(self):
        return self.client.get(f"{self.url}map.json").json()


@pytest.fixture
def editor(client):
    return Editor(client)


def test_a_renamed_city_keeps_its_place_and_its_connections(editor):
    editor.edit("city", city="Ayr", name=" Zürich  West ")
    assert editor.map["cities"][0] == ["Zürich West", [100, 100]]
    assert editor.map["connections"] == {"Bath": {"Zürich West": {"red": 4}}}


def test_a_city_is_moved_and_then_deleted_with_its_connections(editor):
    editor.edit("city", city="Ayr", x=0)
    assert editor.map["cities"][0] == ["Ayr", [0, 100]]
    editor.edit("delete-city", city="Ayr")
    assert (editor.map["cities"], editor.map["connections"]) == ([["Bath", [200, 100]]], {})


def test_a_connection_is_changed_doubled_and_deleted(editor):
    pair = {"first": "Ayr", "second": "Bath"}
    editor.edit("change", **pair, was="red", colour="blue", length=5)
    editor.edit("join", **pair)
    assert editor.map["connections"] == {"Ayr": {"Bath": {"blue": 5, "green": 5}}}
    assert "Choose one by its colour" in editor.edit("unjoin", **pair)["refusal"]
    editor.edit("unjoin", **pair, colour="blue")
    assert editor.map["connections"] == {"Ayr": {"Bath": {"green": 5}}}


def test_what_is_left_out_is_chosen_well(editor):
    editor.edit("city")
    name, (x, y) = editor.map["cities"][2]
    editor.edit("join", first="Ayr", second=name)
    assert (name, x > 400, y > 300) == ("City 3", True, True)
    assert editor.map["connections"]["Ayr"][name] == {"blue": 5}


def test_a_bad_edit_is_explained_and_changes_nothing(editor):
    before, pair = editor.map, {"first": "Ayr", "second": "Bath"}
    for action, fields, message in [
        ("city", {"name": "BATH"}, "There is a city called “Bath” already."),
        ("city", {"city": "Ayr", "name": "\u2800"}, "A city needs a name."),
        ("city", {"city": "Ayr", "x": 200}, "Bath is on that spot."),
        ("city", {"city": "Ayr", "y": 571}, "y from 0 to 570"),
        ("city", {"x": "left"}, "x is a whole number."),
        ("delete-city", {"city": "Cork"}, "There is no city called “Cork”."),
        ("join", {"first": "Ayr", "second": "Ayr"}, "Choose two different cities."),
        ("join", pair | {"colour": "red"}, "have a red connection already."),
        ("join", pair | {"length": 6}, "A length is 3, 4 or 5."),
        ("unjoin", pair | {"colour": "blue"}, "have no blue connection."),
        ("title", {"title": " "}, "A map needs a name."),
        ("redo", {}, "nothing to redo"),
        ("undo", {"version": 1}, "changed in another tab"),
        ("paint", {}, "not an edit"),
    ]:
        assert message in editor.edit(action, **fields)["refusal"]
    assert editor.map == before


def test_undo_and_redo_until_a_new_edit(editor):
    joined = editor.map
    assert editor.edit("undo")["data"]["redo"]
    assert editor.map["connections"] == {}
    editor.edit("redo")
    assert editor.map == joined
    editor.edit("undo")
    assert not editor.edit("city")["data"]["redo"]


def test_only_the_latest_steps_are_kept(client, monkeypatch):
    monkeypatch.setattr(models, "UNDO_STEPS", 2)
    editor = Editor(client)
    assert [editor.edit("undo")["data"]["undo"] for _ in range(2)] == [True, False]
    assert models.Revision.objects.count() == 3


def test_a_map_stops_growing_where_the_commands_stop_reading(monkeypatch):
    europe = EUROPE.map  # Read before the limits shrink.
    monkeypatch.setattr(limits, "MAX_CITIES", 20)
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 39)
    with pytest.raises(ValueError, match="at most 20 cities"):
        add_city(europe, "Oslo", None, None)
    with pytest.raises(ValueError, match="at most 39 connections"):
        join(europe, "Riga", "Rome", None, None)


def test_without_a_script_an_edit_redirects_and_a_refusal_keeps_what_was_typed(editor, client):
    assert client.post(f"{editor.url}edit/", {"action": "city", "name": "Cork"}).url == editor.url
    page = client.post(f"{editor.url}edit/", {"action": "city", "name": "<Derry>", "x": "900"})
    assertContains(page, "That is off the map")
    assertContains(page, 'value="&lt;Derry&gt;"')


def test_a_name_stays_text(editor, client):
    answer = editor.edit("city", name="</script><i>")
    assert "<i>" not in answer["board"] + answer["advice"] + client.get(editor.url).text


def test_an_edit_that_is_sent_again_is_made_once(editor):
    fields = {"version": 3, "edit_id": "ab" * 16}
    assert [editor.edit("city", **fields)["refusal"] for _ in range(2)] == ["", ""]
    assert len(editor.map["cities"]) == 3


def test_an_edit_that_amends_the_last_is_undone_with_it(editor):
    before = editor.map
    editor.edit("city", city="Ayr", name="Co")
    editor.edit("city", city="Co", name="Cork", amends="true")
    after = editor.map
    editor.edit("undo")
    assert editor.map == before
    editor.edit("redo")
    assert editor.map == after
