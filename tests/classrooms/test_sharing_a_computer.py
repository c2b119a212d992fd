import pytest

from games.workshop.models import Bot
from tests.classrooms.school import HTMX, Classroom, next_poll
from tests.pages import parse, text, texts


def leave(room, browser):
    return browser.post(f"{room.join_url}leave/", follow=True)


def finish(room, browser):
    """Returns the game's address."""
    game = room.game_of(browser)
    browser.post(f"{game}guess/", {"guess": "1234"})
    browser.post(f"{game}move/", {"cell": 5})
    room.do("end")
    return game


@pytest.fixture
def contest(teacher):
    return Classroom(teacher, "trains")


def test_every_page_says_who_you_are(room):
    [ann] = room.join("Ann")
    pages = [ann.get(room.join_url)]
    room.do("start")
    pages.append(ann.get(room.join_url))
    game = finish(room, ann)
    pages += [ann.get(url) for url in (room.join_url, game, f"{game}review/")]
    for page in pages:
        assert text(page, f'form[action="{room.join_url}leave/"]') == "Not Ann? Leave"


def test_the_next_person_sees_no_game_of_any_round_and_the_student_gets_all_back(room):
    [computer] = room.join("Ann")
    own_game = computer.post("/bulls-and-cows/").url
    games = []
    for _ in range(2):
        room.do("start")
        games.append(finish(room, computer))
    results = room.spreadsheet()

    assert "Nothing was erased" in text(leave(room, computer))
    assert room.spreadsheet() == results
    assert computer.get(own_game).status_code == 200
    computer.post(room.join_url, {"name": "Bob"})
    assert "in class" not in text(computer.get("/history/")).lower()
    for game in games:
        assert computer.get(game).url == computer.get(f"{game}review/").url == room.join_url

    leave(room, computer)
    room.sign_in("Ann", computer)
    assert text(computer.get("/history/")).lower().count("in class") == 2
    assert [computer.get(f"{game}review/").status_code for game in games] == [200, 200]


def test_the_next_person_gets_none_of_the_code_and_cannot_erase_it(contest):
    [computer] = contest.join("Ann")
    assert text(computer.get(contest.join_url, follow=True), ".leave form") == "Not Ann? Leave"
    Bot.objects.update(draft="# Ann’s idea")
    assert "Ann" not in leave(contest, computer).text
    assert computer.get(f"{contest.join_url}bot.json").status_code == 403
    computer.post("/history/forget/")
    contest.sign_in("Ann", computer)
    assert text(computer.get(contest.join_url, follow=True), "#source") == "# Ann’s idea"


@pytest.mark.parametrize("game", ["bulls-and-cows", "trains"])
def test_a_tab_that_was_left_open_reloads_even_if_someone_else_has_joined(teacher, game):
    room = Classroom(teacher, game)
    [computer] = room.join("Ann")
    tab = parse(computer.get(room.join_url, follow=True)).select_one("#banner, #place")["data-live"]
    assert "HX-Refresh" not in computer.get(tab, headers=HTMX)
    leave(room, computer)
    assert computer.get(tab, headers=HTMX)["HX-Refresh"]
    computer.post(room.join_url, {"name": "Bob"})
    assert computer.get(tab, headers=HTMX)["HX-Refresh"]


def test_whoever_has_left_is_not_paired_and_a_double_click_does_no_harm(noughts):
    ann, _ = noughts.join("Ann", "Bob")
    leave(noughts, ann)
    assert "You have left" in text(leave(noughts, ann))
    noughts.do("start")
    assert texts(noughts.projector(), ".side .name") == ["Bob", "Computer"]


@pytest.mark.parametrize("polls", [0, 2])
@pytest.mark.parametrize("is_playing", [False, True])
def test_a_removal_is_told_once_however_the_page_learns_of_it(room, polls, is_playing):
    [ann] = room.join("Ann")
    if is_playing:
        room.do("start")
    poll = next_poll(ann.get(room.join_url).text)
    room.do_to("Ann", "remove")
    for _ in range(polls):
        ann.get(poll, headers=HTMX)
    assert text(ann.get(room.join_url)).count("Your teacher removed you") == 1
    assert "removed" not in text(ann.post(room.join_url, {"name": "Ann"}, follow=True))
