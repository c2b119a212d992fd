import pytest

from tests.classrooms.school import HTMX, next_poll
from tests.pages import text, texts
from tests.presence import fall_silent


def only_these_stay(room, *browsers):
    fall_silent(60)
    for browser in browsers:
        browser.get(room.join_url)


def totals(room):
    headings, *rows = room.spreadsheet()
    name, points = headings.index("Nickname"), headings.index("Total points")
    return {row[name]: float(row[points]) for row in rows}


def test_only_those_who_are_here_are_paired_and_a_phone_that_wakes_gets_a_game(noughts):
    ann, bob, cy, _ = noughts.join("Ann", "Bob", "Cy", "Di")
    asleep = next_poll(bob.get(noughts.join_url).text)
    only_these_stay(noughts, ann, cy)
    noughts.do("start")
    assert sorted(texts(noughts.projector(), ".side .name")) == ["Ann", "Cy"]

    assert bob.get(asleep, headers=HTMX)["HX-Refresh"]
    assert text(bob.get(noughts.join_url), "h1") == "Your turn (X)"
    assert sorted(texts(noughts.projector(), ".side .name")) == ["Ann", "Bob", "Computer", "Cy"]


def test_a_phone_that_is_locked_for_half_a_minute_is_paired(noughts):
    noughts.join("Ann", "Bob")
    fall_silent(40)
    noughts.do("start")
    assert sorted(texts(noughts.projector(), ".side .name")) == ["Ann", "Bob"]


@pytest.mark.parametrize("gone_before_the_start", [True, False])
def test_the_absent_are_not_beaten_and_nobody_waits_for_them(bulls, gone_before_the_start):
    ann, bob, *_ = bulls.join("Ann", "Bob", *"CDEFGHK")
    if gone_before_the_start:
        only_these_stay(bulls, ann, bob)
    bulls.do("start", secret="0271")
    only_these_stay(bulls, ann, bob)
    bulls.guess(ann, "0271")
    bulls.guess(bob, "1234", "0271")
    assert "Everyone has finished!" in text(bulls.projector())
    bulls.do("end")
    assert totals(bulls) == {"Ann": 2, "Bob": 1} | dict.fromkeys("CDEFGHK", 0)
    assert "You came 2nd of 2" in text(bob.get(bulls.join_url))
    assert "2 of 2 cracked it" in text(bulls.projector())


def test_the_projector_follows_who_is_away(room):
    room.join("Ann")
    room.do("start")
    page = room.projector()
    assert "0 of 1 finished" in text(page)
    fall_silent(60)
    assert "(1 away)" in text(room.teacher.get(next_poll(page.text), headers=HTMX), "#live")


def test_the_lobby_and_the_list_say_who_is_away(room):
    ann, _ = room.join("Ann", "Bob")
    only_these_stay(room, ann)
    assert text(room.projector(), "#arrivals") == "1 student is here Ann Bob (away)"
    assert texts(room.teacher.get(f"{room.url}students/"), ".register .hint") == ["", "Away."]
