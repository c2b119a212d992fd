import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import Game, Puzzle
from games.classrooms.models import Result
from games.tic_tac_toe.models import Game as Match
from tests.classrooms.school import HTMX, next_poll
from tests.live import signals_to


def finish(room, browser):
    game = room.game_of(browser)
    browser.post(f"{game}{'give-up' if 'bulls' in game else 'resign'}/")


def practise(room, browser):
    browser.post(f"{room.join_url}practice/")
    return room.game_of(browser)


@pytest.fixture
def ann(room):
    ann, _ = room.join("Ann", "Bob")
    room.do("start")
    return ann


def test_it_is_offered_once_the_student_has_finished(room, ann):
    page, game = ann.get(room.join_url), room.game_of(ann)
    assertNotContains(page, "Play on alone")
    assert practise(room, ann) == game
    with signals_to(page):
        finish(room, ann)
    assertContains(ann.get(next_poll(page.text), headers=HTMX), "Play on alone")
    assert len({game, practise(room, ann), practise(room, ann)}) == 3
    ann.post(f"{room.join_url}practice/stop/")
    assert room.game_of(ann) == game


def test_the_next_round_calls_the_student_back_even_from_a_review(room, ann):
    finish(room, ann)
    alone = practise(room, ann)
    room.do("end")
    assert room.game_of(ann) == alone
    polls = [next_poll(ann.get(room.join_url).text), f"{room.join_url}?reviewing={alone[-21:-1]}"]
    assert ann.get(polls[1], headers=HTMX)["HX-Reswap"] == "none"
    room.do("start", game="bulls-and-cows")
    assert ann.get(polls[0], headers=HTMX)["HX-Refresh"]
    assert ann.get(polls[1], headers=HTMX)["HX-Redirect"] == room.join_url
    assertContains(ann.get(room.join_url), "The whole class has the same secret.")


def test_it_earns_no_points(bulls):
    [ann] = bulls.join("Ann")
    bulls.do("start")
    finish(bulls, ann)
    practise(bulls, ann)
    bulls.guess(ann, Puzzle.objects.latest("created").secret)
    assert Game.objects.filter(cracked_in=1).exists()
    bulls.do("end")
    assert Result.objects.get().points == 0
    assert bulls.results() == ["1,,Ann,gave up,0,0"]


def test_its_games_are_renamed_and_erased_with_the_rest(room, ann):
    def names():
        return {
            *Game.objects.values_list("name"),
            *((m.seats[0].name,) for m in Match.objects.all()),
        }

    finish(room, ann)
    practise(room, ann)
    room.do_to("Ann", "rename", name="Anna")
    assert ("Ann",) not in names()
    room.do_to("Anna", "remove")
    assert ("Anna",) not in names()
    room.do("delete")
    assert not any(model.objects.exists() for model in (Puzzle, Match))
