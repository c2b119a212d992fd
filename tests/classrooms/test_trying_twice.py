"""One browser gets one game in a round, whoever it says that it is."""

import pytest

from tests.pages import parse, text, texts

WAYS_OUT = {
    "forget me": lambda room, browser: browser.post("/history/forget/"),
    "removal": lambda room, browser: room.do_to("Ann", "remove"),
    "leave": lambda room, browser: browser.post(f"{room.join_url}leave/"),
}


def join_again(room, browser, name):
    browser.post(room.join_url.lower(), {"name": name})
    return browser.get(room.join_url)


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_a_second_try_waits_for_the_next_round(bulls, way_out):
    ann, _ = bulls.join("Ann", "Bob")
    bulls.do("start", secret="0271")
    bulls.guess(ann, "1234", "0271")
    WAYS_OUT[way_out](bulls, ann)
    page = join_again(bulls, ann, "Annie")
    assert not parse(page).select("#game")
    assert "This browser has played in round 1 already" in text(page)
    assert "In round 1, 1 joined and 1 left" in text(bulls.projector())
    remarks = texts(bulls.teacher.get(f"{bulls.url}students/"), ".register .hint")
    assert "Joined during round 1, from a browser that had played in it." in remarks

    ann.post(f"{bulls.join_url}leave/")
    assert not parse(join_again(bulls, ann, "Anna")).select("#game")

    bulls.do("end")
    bulls.do("start")
    assert parse(ann.get(bulls.join_url)).select("#game")
    assert "In round" not in text(bulls.projector())


def test_a_lost_game_of_tic_tac_toe_cannot_be_swapped_for_one_against_the_computer(noughts):
    ann, bob = noughts.join("Ann", "Bob")
    noughts.do("start")
    noughts.play(ann, bob, "142596")
    ann.post("/history/forget/")
    assert not parse(join_again(noughts, ann, "Ann")).select("#game")


def test_all_that_outlasts_forget_me_is_the_rounds_number_in_the_browser(bulls):
    [ann] = bulls.join("Ann")
    bulls.do("start")
    bulls.guess(ann, "1234")
    ann.post("/history/forget/")
    assert [each.value for each in ann.cookies.values() if each["path"] == "/join/"] == ["1"]
    page = bulls.teacher.get(f"{bulls.url}students/")
    assert "1 student was removed or chose “Forget me” during round 1." in text(page)
    assert "Ann" not in page.text


def test_whoever_finds_anothers_untouched_game_on_a_shared_computer_may_leave_and_play(room):
    [computer] = room.join("Ann")
    room.do("start")
    computer.get(room.join_url)
    computer.post(f"{room.join_url}leave/")
    assert parse(join_again(room, computer, "Bob")).select("#game")
