import pytest
from django.test import Client

from games.workshop import jobs
from games.workshop.models import Run
from tests.pages import parse, text, texts
from tests.trains_site.exercise.bots import TRAINS, changed

URL = "/workshop/trains/"
pytestmark = pytest.mark.django_db


def press(client, source=TRAINS.starter, **options):
    return client.post(f"{URL}try/", {"source": source, **options}, headers={"HX-Request": "true"})


def tried(client, source=TRAINS.starter, **options):
    press(client, source, **options)
    jobs.run(Run.objects.first().key)
    return client.get(URL)


def test_the_result_the_board_and_the_prints_are_beside_the_code(client):
    page = tried(client, deal="5")
    assert text(page, ".try-result").startswith("Your bot lost. Planner")
    assert texts(page, "#replay .player-name") == ["Planner", "Your bot", "Hold-10", "Buy-Now"]
    assert parse(page).select("#replay .trains-map [data-owner]")
    assert texts(page, "#bots-view .output")[0].startswith("choices:")
    assert text(page, "#time-used").endswith("of its 10 seconds.")
    assert text(page, "#same-deal") == "Try deal 5 again"


def test_the_panel_leaves_out_only_the_replay_that_the_page_shows(client):
    shown = parse(tried(client)).select_one("[data-run]")["data-run"]
    headers = {"HX-Request": "true", "Shown-Replay": shown}
    panel = parse(client.get(URL, headers=headers))
    assert panel.select(".try-result")
    assert not panel.select("#replay")
    tried(client)
    assert parse(client.get(URL, headers=headers)).select("#replay")


def test_without_a_script_its_links_lead_to_a_replay_that_only_its_author_sees(client):
    link = parse(tried(client, opponents="Buy-Now", seed="0")).select_one("#my-turn")["href"]
    path = link.partition("?")[0]
    first_turn = client.get(path + parse(client.get(link)).select_one("#my-turn")["href"])
    assert text(first_turn, "#bots-view > div:not([hidden]) h2") == "Your bot on turn 1"
    assert Client().get(link).status_code == 404


def test_the_usual_table_has_no_more_players_than_the_map_suits(client):
    press(client, map="europe")
    assert list(Run.objects.get().options["opponents"]) == ["Planner", "Hold-10"]


def test_a_crash_opens_at_its_turn(client):
    page = tried(
        client, changed("return choices[0]", "return 1 / 0"), opponents="Surveyor", deal="1"
    )
    assert text(page, "#try-pane .problem .notice") == "Line 16: This divides by zero."
    assert parse(page).select("#story.is-ejection")


def test_an_earlier_version_can_be_the_opponent(client):
    tried(client, changed("return choices[0]", "return 4"), opponents="Buy-Now")
    page = tried(client, opponents="1", map="alps")
    assert text(page, ".try-result").endswith("Version 1 was ejected")


@pytest.mark.parametrize(
    ("options", "start"),
    [
        ({"opponents": "saved"}, "Save a version first"),
        ({"opponents": "Cheat"}, "That version is no longer kept"),
        ({"opponents": "9" * 30}, "That version is no longer kept"),
        ({"map": "mars"}, "There is no such map"),
        ({"deal": "7000000000"}, "A deal is a whole number"),
    ],
)
def test_a_bad_option_is_refused(client, options, start):
    assert text(press(client, **options), "#refused").startswith(start)
    assert not Run.objects.exists()
