import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.trains import roster
from games.trains.cards import Hand
from games.trains.events import Passed
from games.trains.map import Destination, segments
from games.trains.player import PlayerState
from games.trains.referee import Referee
from games.trains_site.play.goals import goals
from games.trains_site.play.models import Game
from tests import pages
from tests.trains.scenery import line, links, only
from tests.trains_site.play.playing import HTMX, move, move_as, pick, start, state, stored


@pytest.mark.parametrize("deck_size", [250, 60])
def test_a_game_move_by_move_is_the_game_that_the_referee_plays(client, deck_size):
    opponents = ["Planner", "Buy-Now", "Planner", "Hold-10"]
    game = start(client, "friend", *opponents)
    Game.objects.update(deck=stored(game).deck[:deck_size])
    client.post(f"{game}give-to-bot/", {"seat": 1})
    while state(client, game)["call"]:
        move_as("Planner", client, game)

    row = stored(game)
    entrants = [(seat.name, seat.bot or "Planner") for seat in row.seats]
    with roster.open_players(entrants, row.config.map) as players:
        assert repr(row.log) == repr(Referee(players, row.config).play())
    assert deck_size == 250 or only(Passed, row.log)
    end = state(client, game)
    assert end["scores"] == {scored.player: scored.total for scored in row.position.scores}
    assert end["state"]["this"]["rails"] == row.position.seat("Ann").rails
    assertContains(client.get(game), "Path of", count=6)
    page, totals = client.get(game), sorted(end["scores"].values(), reverse=True)
    assert pages.texts(page, ".place") == [f"{totals.index(total) + 1}." for total in totals]
    assert pages.texts(page, ".seat-0 > .who .badge")[0] == "you"
    missed = [label for label in pages.texts(page, "[data-part]") if label.startswith("Missed ")]
    assert len(missed) == sum(not d.made for s in row.position.scores for d in s.destinations)
    replay = client.get(f"{game}replay/?step={len(row.log) - 1}")
    best = [name for name, total in end["scores"].items() if total == max(end["scores"].values())]
    winners = pages.texts(replay, "[data-status=winner] .player-name")
    assert set(winners) == set(best)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (["Athens", "Dublin", "red", 3], "You may only acquire a connection that is on the map."),
        (["Vienna", "Rome", "red", 5], "This connection takes 5 red cards, and you have"),
        (["Rome", "Vienna", "pink", 5], "That is no move."),
        ([["Rome", "Vienna"]] * 3, "That is no move."),
        (None, "That is no move."),
    ],
)
def test_an_illegal_move_changes_nothing_and_names_the_rule(client, game, answer, message):
    pick(client, game)
    before = state(client, game)
    assertContains(move(client, game, answer), message)
    assert state(client, game) == before


def test_a_bad_pick_changes_nothing(client, game):
    offered = state(client, game)["offered"]
    assertContains(move(client, game, offered[:2]), "You must hand back three different")
    assertContains(move(client, game, "more cards"), "That is no move")
    page = client.post(f"{game}move/", {"keep": [3]})
    assertContains(page, "Choose two destinations to keep. You chose 1.")
    assertContains(page, 'value="3" checked')
    client.post(f"{game}move/", {"keep": [0, 3]})
    own = state(client, game)["state"]["this"]
    assert sorted([own["destination1"], own["destination2"]]) == sorted([offered[0], offered[3]])


def test_a_double_click_plays_once(client, game):
    pick(client, game)
    version = state(client, game)["version"]
    move(client, game, "more cards", version=version)
    assertContains(move(client, game, "more cards", version=version), "had moved on")
    assert sum(state(client, game)["state"]["this"]["cards"].values()) == 6


def test_nobody_plays_out_of_turn(client, stranger, friends):
    assertContains(move(stranger, friends, "more cards"), "It is not your turn: it is Ann’s.")


def test_a_hint_gives_planners_move_with_a_reason_and_changes_nothing(client, game):
    assertContains(client.get(f"{game}?hint"), " checked", count=2)
    pick(client, game)
    for _ in range(12):
        before = state(client, game)
        hint = client.get(f"{game}?hint", headers=HTMX).context["view"].hint
        assert state(client, game) == before
        move_as("Planner", client, game)
        owned = (
            stored(game).position.seat("Ann").acquired[len(before["state"]["this"]["acquired"]) :]
        )
        assert owned == ((hint.connection,) if hint.connection else ())
        assert hint.text.startswith("Take" if owned else "Draw: ")


def test_a_destination_keeps_its_letter_after_the_pick(client, stranger, friends):
    for player in (client, stranger):
        page = player.get(friends)
        assert pages.texts(page, ".goal-letter") == list("ABCDE")
        offered = pages.texts(page, ".goal b")
        player.post(f"{friends}move/", {"keep": [4, 2]})
        page = player.get(friends)
        assert pages.texts(page, ".goal-letter") == ["C", "E"]
        assert pages.texts(page, ".goal b") == [offered[2], offered[4]]


def test_a_hints_connection_is_marked_first_in_the_list_and_one_press_away(client, game):
    pick(client, game)
    while not (page := client.get(f"{game}?hint")).context["view"].hint.connection:
        move(client, game, "more cards")
    advised, shown = page.context["view"].hint.connection, pages.parse(page)
    answer = shown.select_one("#take-hint")["value"]
    assert shown.select_one("[data-move]:has(.advised)") == shown.select_one("[data-move]")
    assert shown.select_one("[data-move]")["value"] == answer
    client.post(f"{game}move/", {"answer": answer})
    assert stored(game).position.seat("Ann").acquired == (advised,)


def test_only_the_first_game_teaches(client, game):
    assertContains(client.get(game), "If you fail, it is −10.")
    client.post(f"{game}resign/")
    assertNotContains(client.get(start(client, "Planner")), "If you fail")


@pytest.mark.parametrize(
    ("own", "others", "rails", "expected"),
    [
        ([], [], 10, ("open", "10 segments")),
        (["A B 5 red"], [], 5, ("open", "5 segments to go")),
        (["A B 5 red"], [], 4, ("lost", "too few rails")),
        (["A B 5 red"], ["B C 5 red"], 40, ("lost", "cut off")),
        (["A B 5 red", "B C 5 red"], [], 0, ("joined", "joined")),
    ],
)
def test_a_destination_says_how_it_stands(own, others, rails, expected):
    seen = PlayerState((), rails, Hand(), links(*own), (links(*others),))
    [goal] = goals(line("ABCD"), seen, [Destination("A", "C")])
    assert goal[1:] == expected


def test_the_end_is_announced_ahead_and_its_last_round_shows_who_began_it(client):
    game = start(client, "Planner")
    pick(client, game)
    warnings = []
    while stored(game).position.turns_left is None:
        warnings.append(client.get(game).context["view"].warning)
        move(client, game, "more cards")
    rails = 45 - segments(stored(game).position.seat("Planner").acquired[:-1])
    assert warnings[-1] == f"The end is near: Planner has {rails} rails left."
    assert not any(warnings[:20])
    page = client.get(game)
    assertContains(page, "Last round! Planner is almost out of rails")
    assert page.context["view"].players[1].last_move.startswith("took ")
    for other in (client.get(f"{game}?hint"), move(client, game, None)):
        assert pages.text(other, ".table-notice.warning").startswith("Last round!")
        assert pages.text(other, ".hinted, .table-notice.error")
