import pytest
from django.apps import apps
from pytest_django.asserts import assertContains, assertNotContains

from games.classrooms.models import Room
from games.common.jobs.models import Status
from games.trains_site.contests.models import ContestRound
from games.trains_site.tournaments.models import Highlight, Tournament
from games.workshop.models import Bot, Version
from tests import pages
from tests.classrooms.school import Classroom
from tests.trains_site.contests.contest import PLANNER, WORKING, starter_that, work


@pytest.fixture
def two(contest, ann):
    """Ann has the better bot, and Cy has none."""
    bob, _ = contest.join("Bob", "Cy")
    contest.save(ann, PLANNER)
    contest.save(bob, WORKING)
    return ann, bob


def grades(contest):
    headings, *rows = contest.spreadsheet()
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def test_a_round_freezes_the_entries_and_scores_move_from_round_to_round(contest, two, client):
    ann, bob = two
    contest.do("start", deals=4)
    ann.post(f"{contest.join_url}bot/", {"source": WORKING})
    bob.post(f"{contest.join_url}bot/", {"source": PLANNER})
    work()
    first = Tournament.objects.get()
    assertContains(client.get(f"{first.get_absolute_url()}present/?slide=2"), "<b>Ann</b>")
    contest.play_round(deals=4)

    rows = grades(contest)
    assert float(rows["Ann"]["Round 1 score"]) > 0.5 > float(rows["Ann"]["Round 2 score"])
    assert (rows["Bob"]["Round 1 version"], rows["Bob"]["Round 2 version"]) == ("1", "2")
    assert (rows["Bob"]["Latest score"], rows["Cy"]["Entry"]) == (rows["Bob"]["Round 2 score"], "")
    _, leader = contest.projector().context["history"].rows[0]
    assert (leader.student.name, leader.change > 0) == ("Bob", True)
    assert pages.texts(ann.get(contest.editor_url), "#entry + table tbody th") == [
        "Round 2",
        "Round 1",
    ]
    assert pages.text(ann.get(contest.join_url), "#latest-round").endswith("% in round 2.")


def test_a_knock_out_with_house_bots_even_if_a_student_has_the_name_of_one(contest, two):
    contest.do_to("Bob", "rename", name="Planner")
    contest.play_round(format="knockout", house_bots="on")
    standings = {each.name: each for each in Tournament.objects.get().standings.all()}
    assert standings["Planner"].strategy == "Student’s bot"
    assert standings["Planner 2"].strategy == "Planner"
    place = standings["Ann"].place
    assert float(grades(contest)["Ann"]["Latest score"]) <= (6 - place) / 5


def test_a_round_that_cannot_be_played_says_why_and_does_not_start(contest, ann):
    assertContains(contest.play_round(house_bots="on"), "Nobody has a working entry")
    contest.save(ann, WORKING)
    assertContains(contest.play_round(), "A round needs two bots")
    assertContains(contest.play_round(deals=1001), "1 to 1,000 deals")
    other = Classroom(contest.teacher, "tic-tac-toe")
    assertContains(other.do("start", game="trains"), "Choose a game")
    assert not ContestRound.objects.exists()
    assert {room.round_number for room in Room.objects.all()} == {0}


def test_a_cancelled_round_gives_no_scores(contest, two):
    contest.do("start")
    contest.do("end")
    work()
    assert (Tournament.objects.get().status, grades(contest)["Ann"]["Latest score"]) == (
        Status.CANCELLED,
        "",
    )
    assertContains(contest.projector(), "Round 1 gave no scores")


def test_a_rounds_public_pages_have_no_code_or_prints(contest, ann, admin_client, client, capfd):
    source = starter_that("print('my idea'); assert len(state.others) > 1, 'my idea'")
    contest.save(ann, source)
    contest.save(contest.join("Bob")[0], WORKING)
    contest.play_round()
    url = Tournament.objects.get().get_absolute_url()
    assertContains(client.get(f"{url}entrants/1/"), "line 12: AssertionError")
    for page in ["", "entrants/1/", "entrants/1/ejection/", "1-in.json", "standings.csv"]:
        assertNotContains(admin_client.get(url + page), "my idea")
    assertNotContains(admin_client.get("/tournaments/"), url)
    assert "my idea" not in capfd.readouterr().err


@pytest.mark.parametrize("chosen", ["league", "knockout"])
def test_a_student_who_is_renamed_or_forgotten_is_so_in_past_rounds(contest, two, client, chosen):
    contest.play_round(format=chosen)
    contest.do_to("Bob", "rename", name="Robert")
    two[0].post("/history/forget/")
    work()
    tournament = Tournament.objects.get()
    games = [row.played for row in [*tournament.tables.all(), *Highlight.objects.all()]]
    stored = str([games, tournament.inputs.players, tournament.result()])
    assert ("'Ann'" in stored, "'Bob'" in stored, "'Robert'" in stored) == (False, False, True)
    assertContains(client.get(tournament.get_absolute_url()), "A former player")
    assert list(Version.objects.values_list("source", flat=True)) == [WORKING]


def test_hiding_the_names_reaches_a_rounds_pages_and_so_does_showing_them(contest, two):
    contest.play_round()
    for switch, names in [("on", {"Student 1", "Student 2"}), ("off", {"Ann", "Bob"})]:
        contest.do("hide-names", switch=switch)
        work()
        assert {each["name"] for each in Tournament.objects.get().result()["standings"]} == names
        assert set(Highlight.objects.first().played.seats) == names


def test_deleting_the_room_erases_the_code(contest, two):
    contest.do("start")
    contest.do("delete")
    work()
    models = [*apps.get_app_config("contests").get_models(), Tournament, Bot, Version]
    assert [model for model in models if model.objects.exists()] == []
