"""The final on the map, each cheater's moment, and the podium."""

from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse

from games.trains import roster
from games.trains.events import Acquired, Began, Ejected, Fault, SetUp
from games.trains.manager import Table, Tournament
from games.trains_site.maps.gallery import GALLERY
from games.trains_site.tournaments.show import ejection, final
from tests import pages
from tests.trains_site.tournaments.inputs import crowd
from tests.trains_site.tournaments.test_presenting import names, present, slides

MAP = GALLERY["north-america"].map
SHORT_DECK = ["red", "blue", "green", "white"] * 8  # Nobody can build, so everyone ties.


def kinds(responses):
    return [response.context["kind"] for response in responses]


def podium(response):
    return [pages.texts(response, f".podium-{place} .slide-name") for place in (1, 2, 3)]


def marked_cities(response, game_map):
    marked = pages.parse(response).select("[data-city][data-marked]")
    return {game_map.cities[int(city["data-city"])].name for city in marked}


@pytest.mark.parametrize("seed", range(6))
def test_the_final_rises_to_the_real_scores_on_the_real_board(seed):
    strategies = ["Buy-Now", "Hold-10", "Cheat", "player-bad-play", "player-bad-win"]
    entrants = [(f"P{n}", Random(seed * 9 + n).choice(strategies)) for n in range(3 + seed)]
    with roster.open_players(entrants, MAP) as players:
        (table,) = Tournament(players, None, seed=seed).play()
    steps, owners = final.steps(MAP, table), {}
    for step in steps:
        owners |= step.owners
        if step.kind in ("start", "acquisition", "end"):
            for seat, score in enumerate(step.scores):
                owned = [MAP.connections[index] for index in owners if owners[index] == seat]
                assert (score or 0) == sum(connection.length for connection in owned)
    out = {ejected.player for ejected in table.ejections}
    totals = {each.player: each.total for each in table.scores if each.player not in out}
    assert steps[-1].scores == tuple(map(totals.get, table.seats))
    assert {table.seats[seat] for seat in steps[-1].actors} == set(table.winners)
    assert [step.kind for step in steps].count("ejection") == len(out)


def test_without_a_script_the_final_shows_its_end(client, played):
    tournament = played(players=[["Ann", "Buy-Now"], ["Bob", "Hold-10"]])
    page = present(client, tournament, "?slide=2")
    assert pages.texts(page, ".is-winner .slide-name") == tournament.result()[0]
    assert pages.parse(page).select("[data-owner]")


def test_a_cheater_at_the_final_is_shown_after_it(client, played):
    shown = slides(client, played(players=[["Ann", "Buy-Now"], ["Bob", "Cheat"]]))
    assert kinds(shown) == ["title", "seating", "final", "cheater", "podium"]
    assert podium(shown[-1]) == [["Ann"], [], []]


def test_a_cheaters_slide_is_the_same_from_a_record(admin_client, played):
    tournament = played(players=[["Ann", "Buy-Now"], ["Bob", "Cheat"]])
    record = admin_client.get(f"{tournament.get_absolute_url()}record/").getvalue()
    upload = {"record": SimpleUploadedFile("cup.jsonl.gz", record)}
    copy = admin_client.post("/tournaments/open/", upload).url
    first, second, length, colour = tournament.standings.get(key="Bob").ejection.fault.connection
    for url in (tournament.get_absolute_url(), copy):
        page = admin_client.get(f"{url}present/?slide=3")
        assert pages.texts(page, ".stage-sentence") == [
            f"{first} – {second}, {colour}, length {length}",
            "A player may only acquire a connection that is on the map.",
        ]
        assert marked_cities(page, tournament.map) == {first, second}


def test_the_moment_has_the_board_as_it_was_and_who_owned_the_connection(rf):
    taken, own, later = MAP.connections[:3]
    ejected = Ejected("Bob", "play", 4, "illegal move", Fault("owned", connection=taken))
    events = [
        Began(("Bob", "Ann"), 250),
        *(SetUp(n, 45, (), (("A", "B"),)) for n in ("Bob", "Ann")),
    ]
    events += [Acquired("Bob", own), Acquired("Ann", taken), ejected, Acquired("Ann", later)]
    context = ejection.slide(rf.get("/"), MAP, ejected, Table(1, 1, 1, ("Bob", "Ann"), events))
    assert context["owner"] == {"seat": 1, "name": "Ann"}
    board = pages.parse(HttpResponse(context["map"]))
    owners = {each["data-connection"]: each["data-owner"] for each in board.select("[data-owner]")}
    assert owners == {"0": "1", "1": "0"}
    assert [each["data-connection"] for each in board.select("[data-highlighted]")] == ["0"]


def test_the_podium_has_the_first_three_places(client, played):
    tournament = played()
    placed = [[each.name for each in tournament.standings.filter(place=n)] for n in (1, 2, 3)]
    assert all(placed)
    assert podium(slides(client, tournament)[-1]) == placed


def test_players_who_tie_share_a_step(client, played):
    players = [[name, "Hold-10"] for name in ("Ann", "Bob")]
    last = slides(client, played(players=players, cards=SHORT_DECK[:8]))[-1]
    assert pages.text(last, "h1") == "2 share the win"
    assert podium(last) == [["Ann", "Bob"], [], []]


@pytest.mark.parametrize("players", [["Cheat", "Cheat"], ["player-bad-end", "Hold-10"]])
def test_with_no_winner_the_podium_is_empty(client, played, players):
    tournament = played(players=[*zip(["Ann", "Bob"], players, strict=True)], cards=["red"] * 16)
    last = slides(client, tournament)[-1]
    assert (pages.text(last, "h1"), names(last)) == ("Nobody wins", set())
    assert not pages.parse(last).select(".celebration")


def test_the_other_cheaters_can_be_skipped(client, played):
    tournament = played(players=crowd(30))
    page = present(client, tournament, "?slide=3")
    assert pages.text(page, ".verdict-stamp") == "Cheater 1 of 3"
    skipped = present(client, tournament, pages.parse(page).select_one("#skip")["href"])
    assert pages.text(skipped, "h1") == "Round 2: the final"
