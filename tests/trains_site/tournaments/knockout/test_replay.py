import json
import re
from html import unescape

import pytest

from games.trains import state
from games.trains.events import Acquired
from games.trains.narration import narrate
from games.trains_site.board.replay import Replay
from tests.pages import parse

FAULTY = [
    ["Ann", "Buy-Now"],
    ["Setup", "player-bad-setup"],
    ["Bob", "Hold-10"],
    ["Cheat", "Cheat"],
    ["Play", "player-bad-play"],
    ["More", "player-bad-more"],
    ["Win", "player-bad-win"],
]


@pytest.fixture
def game(played):
    return played(players=FAULTY)


def open_replay(client, tournament, **query):
    return client.get(f"{tournament.get_absolute_url()}rounds/1/tables/1/replay/", query)


def sentence(response):
    return unescape(re.search(r'id="sentence"[^>]*>(.*?)</p>', response.text)[1])


def link(response, control):
    found = re.search(rf'<a id="{control}"[^>]* href="\?(\w+)=(\d+)"', response.text)
    return found and {found[1]: found[2]}


def test_every_frame_agrees_with_the_state(game):
    table = game.tables.get().played
    replay = Replay(game.map, table.seats, table.events)
    assert [frame.sentence for frame in replay.frames] == list(map(narrate, table.events))
    for step, frame in list(enumerate(replay.frames))[len(table.seats) :]:
        after = state.replay(table.events[: step + 1])
        shown = {
            name: (panel.cards, panel.rails, tuple(game.map.connections[i] for i in panel.owned))
            for name, index in zip(table.seats, frame.panels, strict=True)
            if (panel := replay.panels[index]).status != "out"
        }
        assert shown == {seat.name: (seat.cards, seat.rails, seat.acquired) for seat in after.seats}
        assert frame.cards_left == after.cards_left


def test_the_last_frame_has_the_stored_scores(played):
    tournament = played()
    for table in (row.played for row in tournament.tables.all()):
        replay = Replay(tournament.map, table.seats, table.events)
        for scored in table.scores:
            panel = replay.panels[replay.frames[-1].panels[table.seats.index(scored.player)]]
            assert panel.score == scored.total
            assert panel.made == tuple(each.made for each in scored.destinations)
            assert (panel.status == "winner") == (scored.player in table.winners)


def test_a_link_leads_to_each_ejection(client, game):
    ejections = game.tables.get().played.ejections
    assert {each.call for each in ejections} == {"setup", "play", "more", "win"}
    for ejected in ejections:
        assert sentence(open_replay(client, game, ejected=ejected.player)) == narrate(ejected)


def test_only_a_game_with_an_ejection_offers_the_next(client, game, played):
    games = [game, played(players=[["Ann", "Buy-Now"], ["Bob", "Hold-10"]])]
    links = [parse(open_replay(client, each)).select_one("#ejection") for each in games]
    assert [each.has_attr("hidden") for each in links] == [False, True]


def test_turns_count_as_the_referee_counts_them(client, game):
    cheat = next(each for each in game.tables.get().played.ejections if each.player == "Cheat")
    assert sentence(open_replay(client, game, turn=cheat.turn)) == narrate(cheat)
    assert link(open_replay(client, game, turn=0), "next") == {"turn": "1"}


def test_links_step_and_jump_without_a_script(client, game):
    table = game.tables.get().played
    start = open_replay(client, game)
    assert link(start, "previous") is None
    assert sentence(open_replay(client, game, **link(start, "next"))) == narrate(table.events[1])
    assert sentence(open_replay(client, game, **link(start, "ejection"))).startswith(
        "Setup ran out"
    )
    bought = open_replay(client, game, **link(start, "acquisition"))
    first = next(event for event in table.events if isinstance(event, Acquired))
    assert sentence(bought) == narrate(first)
    index, seat = game.map.connections.index(first.connection), table.seats.index(first.player)
    assert f'data-connection="{index}" data-owner="{seat}" data-highlighted' in bought.text
    assert link(open_replay(client, game, step=len(table.events) - 1), "next") is None


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"turn": 99999}, "no such turn"),
        ({"turn": "-1"}, "no such turn"),
        ({"turn": "²"}, "no such turn"),
        ({"step": ""}, "no such moment"),
        ({"ejected": "Ann"}, "Nobody of that name was ejected"),
    ],
)
def test_a_moment_that_never_was_is_explained(client, game, query, reason):
    response = open_replay(client, game, **query)
    assert reason in response.text
    assert "sit down" in sentence(response)


@pytest.mark.parametrize("path", ["2/tables/1/", "1/tables/0/replay/", f"1/tables/{10**30}/"])
def test_a_table_that_never_was_is_not_found(client, game, path):
    assert client.get(f"{game.get_absolute_url()}rounds/{path}").status_code == 404


def test_every_link_keeps_the_way_back_to_a_slide(client, game):
    page = open_replay(client, game, turn=5, slide=2, page=3)
    assert 'href="?turn=6&amp;slide=2&amp;page=3"' in page.text
    assert '<input type="hidden" name="slide" value="2">' in page.text
    assert 'present/?slide=2&amp;page=3">Back to the presentation' in page.text


def test_names_stay_text(client, played):
    name = "</script><b>&"
    response = open_replay(
        client, played(players=[[name, "Cheat"], ["Bob", "Cheat"]]), ejected=name
    )
    assert name not in response.text
    assert sentence(response).startswith(name)


def test_a_game_of_5000_turns(client, played, django_assert_num_queries):
    tournament = played(players=[["Ann", "Buy-Now"], ["Bob", "Hold-10"]], cards=["red"] * 10_000)
    with django_assert_num_queries(3):
        response = open_replay(client, tournament, turn=4990)
    assert "Turn 4,990 of 5,0" in response.text
    replay = re.search(r'<script id="replay-data"[^>]*>(.*?)</script>', response.text)[1]
    assert len(json.loads(replay)["frames"]) > 5000
    assert len(replay) < 1_500_000


def test_a_replay_opened_from_the_result_slide_leads_back_to_its_page(client, played):
    tournament = played(players=[["Ann", "Buy-Now"], *([f"Cheat {n}", "Cheat"] for n in range(7))])
    slide = f"{tournament.get_absolute_url()}present/?slide=3&page=2"
    watch = re.search(r'href="([^"]*ejected=[^"]*)"', client.get(slide).text)[1]
    page = client.get(unescape(watch)).text
    assert unescape(re.search(r'href="([^"]*)">Back to the presentation', page)[1]) == slide
    assert re.search(r'id="next"[^>]*&amp;slide=3&amp;page=2"', page)
