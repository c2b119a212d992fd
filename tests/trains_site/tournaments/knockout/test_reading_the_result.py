import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from games.trains_site.maps.advice import advise
from games.trains_site.tournaments import sample
from tests.trains_site.tournaments.inputs import TWO_CITIES, crowd

HONEST = [["Ann", "Hold-10"], ["Bob", "Buy-Now"]]
GROUPS = ["cheaters", "crashed"]


def text_of(page):
    return " ".join(page.text.split())


@pytest.fixture
def url(db):
    return sample.tournament().get_absolute_url()


def test_the_sample_needs_no_sign_in_and_no_worker(client, db):
    page = client.get("/tournaments/sample/", follow=True)
    assert [winner.name for winner in page.context["winners"]] == ["Minh"]
    assert (len(page.context["cheaters"]), len(page.context["crashed"])) == (4, 2)
    assertNotContains(page, "The tournament ended")


@pytest.mark.parametrize(
    ("strategy", "deed", "moment", "has_replay"),
    [
        ("Cheat", "made an illegal move", "Round 1, table 1, turn 3.", True),
        (
            "player-bad-pick",
            "ran out of time",
            "table 1, before turn 1.",
            True,
        ),
        ("player-bad-win", "ran out of time", "table 1, after turn", True),
        ("player-bad-start", "ran out of time", "Before the first round", False),
        ("player-bad-end", "ran out of time", "After the last round", False),
    ],
)
def test_each_ejection_is_explained(client, played, strategy, deed, moment, has_replay):
    page = text_of(client.get(played(players=[*HONEST, ["Cy", strategy]]).get_absolute_url()))
    assert f"Cy {deed}" in page
    assert moment in page
    assert ("replay/?ejected=Cy" in page) == has_replay


def test_too_few_destinations_are_counted(client, played):
    url = played(map=TWO_CITIES).get_absolute_url()
    assertContains(client.get(url), "it has 1, and needs 19")
    assertContains(client.get(f"{url}standings/"), "Did not play")


def test_a_result_shows_its_rule_set_seed_and_notices(client, played):
    options = {"rules": "course-reference", "shuffled": "on", "seed": 42}
    page = client.get(played(options, cards=["red"] * 249).get_absolute_url())
    for text in ["Course reference", "seed 42", "found 249 cards"]:
        assertContains(page, text)


def test_standings_go_by_round_and_then_by_score(db):
    standings = list(sample.tournament().standings.all())
    assert [standing.fate for standing in standings] == ["won"] + ["knocked out"] * 23 + [
        "ejected"
    ] * 6
    merits = [(len(standing.tables), standing.score) for standing in standings[:24]]
    assert merits == sorted(merits, reverse=True)
    assert [standing.place for standing in standings[:24]] == [merits.index(m) + 1 for m in merits]


def test_the_strategy_chart_adds_up(db):
    summary = sample.tournament().summary
    totals = {
        key: sum(strategy[key] for strategy in summary["strategies"])
        for key in ["players", "winners", "ejected", "games", "games_won"]
    }
    assert totals == {"players": 30, "winners": 1, "ejected": 6, "games": 34, "games_won": 5}


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("q=wanj", 1),
        ("q=cheat", 4),
        ("fate=ejected", 6),
        ("fate=cheated", 4),
        ("fate=crashed", 2),
        ("q=%00", 0),
        ("q=(é", 0),
        ("q=(", 0),
        ("page=x", 30),
    ],
)
def test_searching_the_standings(client, url, query, count):
    assert len(client.get(f"{url}standings/?{query}").context["page"]) == count


def test_a_search_ignores_the_case_of_accented_letters(client, played):
    url = played(players=[*HONEST, ["Émile", "Buy-Now"]]).get_absolute_url()
    assertContains(client.get(f"{url}standings/?q=émile"), "Émile")


def test_a_players_page_follows_the_player_through_the_rounds(client, url):
    page = client.get(f"{url}player/?name=Minh")
    assert [table.round for table in page.context["tables"]] == [1, 2]
    assertContains(page, "Minh scores 82")


@pytest.mark.parametrize(
    "path", ["player/", "player/?name=Nobody", "player/?name=%00", "rounds/3/"]
)
def test_what_the_tournament_does_not_have_is_not_found(client, url, path):
    assert client.get(url + path).status_code == 404


def test_names_and_titles_stay_text(client, played):
    name = '<i>"../?&'
    tournament = played({"title": "<i>Cup"}, players=[*HONEST, [name, "Cheat"]])
    url = tournament.get_absolute_url()
    for page in [url, f"{url}standings/", f"{url}rounds/1/", tournament.player_url(name)]:
        assertNotContains(client.get(page), "<i>")


def test_pages_make_as_many_queries_at_any_size(client, played):
    def queries(tournament):
        url, winner = tournament.get_absolute_url(), tournament.standings.first().name
        paths = ["", "standings/", "rounds/1/", f"player/?name={winner}"]
        with CaptureQueriesContext(connection) as made:
            assert {client.get(url + path).status_code for path in paths} == {200}
        return len(made)

    client.get("/")  # A first visit takes one query fewer.
    assert queries(played(players=crowd(5))) == queries(played(players=crowd(600)))


def test_the_map_is_not_blamed_when_nobody_proposes_it(played, client):
    tournament = played(players=[["Al", "player-bad-start"], ["Bo", "player-bad-start"]])
    page = client.get(tournament.get_absolute_url())
    assertContains(page, "nobody proposed a map")
    assertContains(page, "Bo ran out of time when asked for a map")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("hold", ["Ann"]),
        ("buy now", ["Bob"]),
        ("BUYNOW", ["Bob"]),
        ("ann", ["Ann"]),
        ("bad", ["Di"]),
    ],
)
def test_a_strategy_is_found_however_it_is_typed(client, played, text, found):
    url = played(players=[*HONEST, ["Cy", "Planner"], ["Di", "player-bad-win"]]).get_absolute_url()
    page = client.get(f"{url}standings/", {"q": text}).context["page"]
    assert [standing.name for standing in page] == found


def test_a_player_who_timed_out_is_no_cheater(client, played):
    tournament = played(players=[*HONEST, ["Cy", "Cheat"], ["Di", "player-bad-play"]])
    text = client.get(tournament.get_absolute_url()).text
    cheaters, crashed = (text.split(f'id="{id_}"')[1].split("</section>")[0] for id_ in GROUPS)
    assert ("Cy" in cheaters, "Di" in cheaters) == (True, False)
    assert ("Cy" in crashed, "Di" in crashed) == (False, True)
    assertContains(client.get(tournament.player_url("Cy")), ">Cheated<")
    assertContains(client.get(tournament.player_url("Di")), ">Timed out<")
    assert tournament.result()[1] == ["Cy", "Di"]


def test_a_name_cannot_turn_a_page_around(client, played):
    names = ["A\u202e", "B\u202e", "C\u202e"]
    tournament = played(players=[*zip(names, ["Buy-Now", "Cheat", "player-bad-win"], strict=True)])
    url = tournament.get_absolute_url()
    paths = ["", "standings/", "rounds/1/", *(f"present/?slide={slide}" for slide in (1, 2, 3))]
    for page in [*(url + path for path in paths), *map(tournament.player_url, names)]:
        response = client.get(page)
        assertContains(response, r"B\u202e")
        assertNotContains(response, "\u202e")
    assert tournament.result()[1] == names[1:]


def test_the_samples_map_suits_its_tables(db):
    tournament = sample.tournament()
    sizes = {len(table.played.seats) for table in tournament.tables.all()}
    assert sizes <= set(advise(tournament.map).players)
