import pytest
from pytest_django.asserts import assertContains, assertNotContains

from tests.tic_tac_toe.playing import play, record

pytestmark = pytest.mark.django_db

PLAYERS = {"opponent": "here", "name": "Ann", "second_name": "Bob", "mark": "X"}


@pytest.fixture
def game(client):
    return client.post("/tic-tac-toe/", PLAYERS).url


@pytest.mark.parametrize("field", ["name", "second_name"])
@pytest.mark.parametrize("blank", ["", "   ", "\u200b"])
def test_a_blank_name_is_refused(client, field, blank):
    assertContains(client.post("/tic-tac-toe/", PLAYERS | {field: blank}), "cannot be blank")


@pytest.mark.parametrize("name", ["Ann", "ANN", "Ann\ufe0f"])
def test_the_two_names_must_differ(client, name):
    page = client.post("/tic-tac-toe/", PLAYERS | {"second_name": name})
    assertContains(page, "Someone here is called “Ann”. Choose a different name.")


def test_choosing_o_lets_the_second_player_begin(client):
    assertContains(client.post("/tic-tac-toe/", PLAYERS | {"mark": "O"}, follow=True), "Bob’s turn")


def test_names_stay_text(client):
    page = client.post("/tic-tac-toe/", PLAYERS | {"name": '"><i>Ann'}, follow=True)
    assertNotContains(page, "<i>")


@pytest.mark.parametrize(
    ("cells", "status", "outcome"), [("14253", "Ann wins", "X"), ("123546879", "a tie", "tie")]
)
def test_a_game_ends(client, game, cells, status, outcome):
    assertContains(play(client, game, cells), status)
    assert record(client, game)["outcome"] == outcome


@pytest.mark.parametrize(
    ("cells", "reason"),
    [("55", "is taken"), ("142536", "is over"), ("50", "no cell 0"), ("5x", "from 1 to 9")],
)
def test_a_refused_move_changes_nothing(client, game, cells, reason):
    assertContains(play(client, game, cells), reason)
    assert record(client, game)["moves"] == [int(cell) for cell in cells[:-1]]


def test_a_stale_tab_does_not_play_the_opponents_move(client, game):
    client.post(f"{game}move/", {"cell": 5, "version": 0})
    assertContains(client.post(f"{game}move/", {"cell": 1, "version": 0}), "Cell 5: X")
    assert record(client, game)["moves"] == [5]


def test_playing_again_swaps_marks_keeps_the_score_and_happens_once(client, game):
    play(client, game, "14253")
    rematch = client.post(f"{game}rematch/").url
    assert client.post(f"{game}rematch/").url == rematch
    sides = play(client, rematch, "152397").context["sides"]
    assert [(side.seat.name, side.wins) for side in sides] == [("Bob", 0), ("Ann", 2)]


def test_an_unfinished_game_has_no_rematch(client, game):
    assertContains(client.post(f"{game}rematch/", follow=True), "Finish this game first")


def test_the_side_to_move_resigns(client, game):
    assertContains(play(client, game, "5"), "<span>Resign as Bob</span>")
    assertContains(client.post(f"{game}resign/", follow=True), "Bob resigned. Ann wins!")
    assertContains(play(client, game, "1"), "is over")
    assertContains(client.post(f"{game}resign/"), "is over")
    assert record(client, game)["outcome"] == "X"


@pytest.mark.parametrize("action", ["move", "undo", "values", "resign", "rematch"])
def test_the_address_alone_changes_nothing(client, stranger, game, action):
    play(client, game, "14253" if action == "rematch" else "1")
    before = record(client, game)
    assert stranger.post(f"{game}{action}/", {"cell": 5}).status_code == 403
    assert client.get(f"{game}{action}/", {"cell": 5}).status_code == 405
    assert record(client, game) == before
