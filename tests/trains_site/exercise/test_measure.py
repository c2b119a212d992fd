"""Measure, with real games, from the workshop's page."""

import pytest
from django.test import Client

from games.trains_site.exercise import figures, measuring
from games.trains_site.exercise.measure import games_to_watch
from games.workshop.models import Run
from tests.pages import parse, text, texts
from tests.trains_site.exercise.bots import TRAINS, changed
from tests.workshop.author import Author, waiting, work

pytestmark = pytest.mark.django_db

IDLE = changed("return choices[0]", "return MORE_CARDS")
SHAKY = "import random\n" + changed(
    "return [offered[0]",
    'print("Here goes")\n        1 / random.randrange(3)\n        return [offered[0]',
)
SHAKY_LINE = SHAKY.splitlines().index("        1 / random.randrange(3)") + 1


@pytest.fixture
def ann(client):
    return Author(client, "trains")


@pytest.fixture
def a_game_a_slice(monkeypatch):
    monkeypatch.setattr(measuring, "SLICE_SECONDS", 0)


def play_slices(number):
    for _ in range(number):
        [(kind, job)] = waiting()
        kind.run(*job.arguments)


def stop(ann):
    ann.client.post(f"{ann.url}stop/")
    return ann.page()


def rows(page):
    return {
        row.th.contents[0].strip(): [float(cell.text.replace("−", "-")) for cell in row("td")]
        for row in parse(page).select("#measure-points tbody tr")
    }


@pytest.mark.slow
def test_it_plays_on_until_it_can_answer_and_the_version_keeps_its_score(ann):
    ann.press("measure/", TRAINS.starter, rival="Planner")
    work()

    page = ann.page()
    assert text(page, "#measure-answer").startswith("No, it is worse.")
    assert text(page, "#measure-gap").startswith("After 100 deals")
    score = ann.bot.versions.get().score["share"]
    assert rows(page)["Score"][0] == round(100 * score, 1)
    assert f"Score {score:.0%}" in text(page, "#version-1")


def test_the_points_add_up_and_the_worst_games_open_for_their_author_alone(ann, a_game_a_slice):
    ann.press("try/", TRAINS.starter)
    work()
    ann.press("measure/", IDLE)
    play_slices(9)  # The rival has begun a fifth deal.
    running = ann.page()
    assert not texts(running, "#outcome-measure [data-announce]")

    page = stop(ann)

    assert text(page, ".measure h2") == "Is it better than Version 1?"
    assert text(page, "#measure-answer[data-announce]").startswith("Stopped before it could tell.")
    assert text(page, "#measure-gap").startswith("After 4 deals")
    found = rows(page)
    assert found == rows(running)
    _, points, *parts = found.values()
    assert [yours for yours, _, _ in (points, *parts)] == [-20, 0, 0, -20, 0]
    assert sum(rival for _, rival, _ in parts) == pytest.approx(points[1], abs=0.2)
    assert points[1] > 0
    assert ann.bot.versions.first().score is None
    links = [link["href"] for link in parse(page).select("#measure-worst a")]
    assert [ann.client.get(link).status_code for link in links] == [200] * 3
    assert "choices:" in text(ann.client.get(links[0]))
    assert Client().get(links[0]).status_code == 404
    assert ann.client.get(links[0].rsplit("/", 2)[0] + "/99/").status_code == 404


def test_a_crash_now_and_then_is_counted_marked_and_replayed(ann, a_game_a_slice):
    ann.press("measure/", SHAKY, rival="Buy-Now")
    play_slices(20)

    page = ann.page()
    failures = Run.objects.get().outcome.facts["yours"]["ejections"]
    assert 0 < failures < 10
    assert waiting()
    assert f"failed in {failures} of 10 games" in text(page, "#measure-crashes")
    assert parse(page).select_one("#outcome-measure .problem")["data-line"] == str(SHAKY_LINE)
    replay = text(ann.client.get(parse(page).select_one("#measure-crashes a")["href"]))
    assert "Here goes" in replay
    assert "ZeroDivisionError" in replay


def test_try_plays_a_measured_game_again_whatever_its_own_options_are(ann, a_game_a_slice):
    assert "no longer kept" in text(ann.press("try/", IDLE, measured="1"), "#refused")
    ann.press("measure/", IDLE, rival="Buy-Now", measure_map="australia")
    play_slices(2)
    page = stop(ann)
    [game] = games_to_watch(Run.objects.get().outcome).values()
    seed = parse(page).select_one("#measure-worst button")["value"]
    assert text(page, "#measure-worst a") == f"Watch deal {seed}"

    ann.press("try/", IDLE, measured=seed, opponents="Surveyor", map="europe", deal="x")
    work()

    assert Run.objects.first().outcome.data == game.data


def test_a_bot_that_always_fails_is_not_measured_for_long(ann):
    ann.press("measure/", "def broken(", rival="Buy-Now")
    work()

    assert "failed in each of its first 5 games" in text(ann.page(), ".measure")


def test_a_bot_that_tosses_coins_plays_just_as_its_copy_does(ann, a_game_a_slice):
    ann.press("try/", SHAKY)
    work()
    ann.press("measure/", f"{SHAKY}# Only a comment.\n", rival="1")
    play_slices(8)

    assert text(stop(ann), "#measure-answer").endswith("the same moves in every game.")


def test_the_rival_is_the_last_other_version_that_worked_or_else_planner(ann):
    def rival(source, **fields):
        ann.press("measure/", source, **fields)
        options = Run.objects.first().options
        return options["version"] or options["rival"]

    assert rival(IDLE) == "Planner"
    for source in (IDLE, "def typo("):
        ann.press("try/", source)
        ann.client.post(f"{ann.url}stop/")
        work()
    assert [rival(IDLE), rival("# b"), rival("# b")] == ["Planner", 1, 1]
    assert [rival("# b", rival="2"), rival("# b", rival="Surveyor")] == [2, "Surveyor"]
    for choice in ("9", "Cheat", "²"):
        assert "no longer kept" in text(ann.press("measure/", "# b", rival=choice), "#refused")


def test_only_the_default_map_gives_a_score(ann):
    ann.press("measure/", "# a", measure_map="india")
    assert not Run.objects.get().options["is_scored"]
    ann.press("measure/", "# a")
    assert Run.objects.get().options["is_scored"]


def test_it_ends_at_its_limit():
    assert figures.Figures(seconds=30 * 60 - 1).ending is None
    assert figures.Figures(seconds=30 * 60).ending == "limit"
    assert figures.Figures(deals=10_000, differences={1680: 1, -1680: 1}).ending == "limit"
