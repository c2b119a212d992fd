import csv
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from games.classrooms import sign_ins
from games.classrooms.codes import is_key, new_key
from games.classrooms.models import SignIn, Student
from games.classrooms.views.entering import WRONG_KEYS
from tests.classrooms.school import HTMX, Classroom, key_of, next_poll
from tests.pages import parse, text, texts


def who(room, browser):
    return "".join(texts(browser.get(room.join_url, follow=True), ".leave b"))


def test_keys_download_with_whole_names_and_ids(bulls):
    long = "Wolfeschlegelsteinhausenbergerdorff, Hubert Blaine"
    bulls.enrol(long, "Ann Lee", "Ann Lee")
    answer = bulls.teacher.get(f"{bulls.url}keys.csv")
    headings, *rows = csv.reader(answer.content.decode("utf-8-sig").splitlines())
    assert headings == ["Name", "ID", "Key"]
    assert [row[:2] for row in rows] == [["Ann Lee", "001"], ["Ann Lee", "002"], [long, "000"]]
    for (*_, key), shown in zip(rows, ["Ann Lee", "Ann Lee (2)", long], strict=True):
        browser = Client()
        browser.post(bulls.join_url, {"key": key})
        assert who(bulls, browser) == shown
    cards = texts(bulls.teacher.get(f"{bulls.url}keys/"), ".key-cards .key")
    assert [card.replace(" ", "") for card in cards] == [row[2] for row in rows]


@pytest.mark.parametrize(("at_room", "box"), [(True, "key"), (True, "name"), (False, "key")])
def test_a_key_is_taken_however_and_wherever_it_is_typed(bulls, client, at_room, box):
    bulls.enrol("Ann")
    key = key_of("Ann").lower()
    answer = client.post(bulls.join_url if at_room else "/join/", {box: f" {key[:5]}-{key[5:]} "})
    assert answer.url == bulls.join_url
    assert who(bulls, client) == "Ann"
    assert Student.objects.count() == 1


def test_no_link_signs_anybody_in(bulls, client):
    bulls.enrol("Ann")
    page = client.get("/join/", {"code": key_of("Ann")})
    assert parse(page).select_one("#key")["value"] == key_of("Ann")
    client.get(bulls.join_url, {"key": key_of("Ann")})
    assert not who(bulls, client)
    assert not is_key("CHRISTIANE")


def test_a_key_opens_a_locked_room_but_only_its_own(bulls, client):
    other = Classroom(bulls.teacher, "tic-tac-toe")
    bulls.enrol("Ann")
    bulls.do("lock", switch="on")
    assert "Nobody in this room" in text(client.post(other.join_url, {"key": key_of("Ann")}))
    assert "Ann" not in text(client.post(bulls.join_url, {"name": "Ann"}))
    assert who(bulls, bulls.sign_in("Ann")) == "Ann"


def test_guessing_is_limited_and_locks_nobody_else_out(bulls):
    [bob] = bulls.join("Bob")
    bulls.enrol("Ann")
    ways = [(bulls.join_url, "key"), (bulls.join_url, "name"), ("/join/", "key")]
    for n in range(WRONG_KEYS.per_visitor):
        url, box = ways[n % 3]
        assert "has that key" in text(bob.post(url, {box: new_key()}))
    assert {bob.post(url, {box: key_of("Ann")}).status_code for url, box in ways} == {429}
    assert [who(bulls, bob), who(bulls, bulls.sign_in("Ann"))] == ["Bob", "Ann"]


def test_only_the_browser_that_joined_is_shown_the_key(bulls, client):
    [ann] = bulls.join("Ann")
    shown = [
        texts(browser.get(f"{bulls.join_url}key/"), ".key")
        for browser in (ann, bulls.sign_in("Ann"), client)
    ]
    assert shown == [[Student.objects.get().spaced_key], [], []]


def test_a_new_key_signs_every_browser_out_and_keeps_the_games(room):
    [phone] = room.join("Ann")
    room.do("start")
    game, old = room.game_of(phone), key_of("Ann")
    laptop = room.sign_in("Ann")
    room.do_to("Ann", "key")
    for browser in (phone, laptop):
        assert "replaced your key" in text(browser.get(game, follow=True))
    assert "has that key" in text(laptop.post(room.join_url, {"key": old}))
    assert room.game_of(room.sign_in("Ann", laptop)) == game


def test_the_game_follows_the_browser_that_last_opened_the_room(room):
    [phone] = room.join("Ann")
    room.do("start")
    game, poll = room.game_of(phone), next_poll(phone.get(room.join_url).text)
    laptop = room.sign_in("Ann")
    holder = Student.objects.get().visitor

    # The page that is left open steps aside, or the two would take the game from each other.
    elsewhere = phone.get(poll, headers=HTMX)["HX-Redirect"]
    assert phone.get(game).url == elsewhere
    assert "another device" in text(phone.get(elsewhere))
    assert Student.objects.get().visitor == holder

    assert room.game_of(phone) == game
    assert laptop.get(game).url == elsewhere
    phone.post(f"{room.join_url}leave/")
    assert room.game_of(laptop) == game


def test_a_key_takes_the_place_of_the_last_person(bulls):
    [computer] = bulls.join("Ann")
    bulls.enrol("Bob")
    bulls.do("start")
    game = bulls.game_of(computer)
    bulls.sign_in("Bob", computer)
    assert who(bulls, computer) == "Bob"
    assert computer.get(game).url == bulls.join_url
    computer.post(f"{bulls.join_url}leave/")
    assert not who(bulls, computer)
    assert bulls.game_of(bulls.sign_in("Ann")) == game


@pytest.mark.parametrize("has_closed", [True, False], ids=["closed", "left idle"])
def test_a_sign_in_by_key_ends_by_itself(bulls, has_closed):
    bulls.enrol("Ann")
    computer = bulls.sign_in("Ann")
    if has_closed:
        assert not computer.cookies.pop(sign_ins.COOKIE)["max-age"]
    else:
        poll = next_poll(computer.get(bulls.join_url).text)
        for _ in range(2):
            SignIn.objects.update(expires=F("expires") - timedelta(hours=7))
            computer.get(poll, headers=HTMX)
    assert not who(bulls, computer)
    computer.post(bulls.join_url, {"name": "Bob"})
    assert who(bulls, computer) == "Bob"


def test_a_sign_in_that_is_used_lasts(bulls):
    bulls.enrol("Ann")
    laptop = bulls.sign_in("Ann")
    for _ in range(3):
        SignIn.objects.update(expires=F("expires") - timedelta(hours=7))
        assert who(bulls, laptop) == "Ann"


def test_a_linked_device_gets_nobody_who_signs_in_later(bulls, client):
    bulls.enrol("Ann")
    computer = Client()
    client.post(computer.post("/history/continue/").url)
    bulls.sign_in("Ann", computer)
    assert not who(bulls, client)


def test_forget_me_erases_only_who_joined_here_by_nickname(bulls):
    ann, _ = bulls.join("Ann", "Bob")
    bulls.enrol("Cy")
    anns_laptop = bulls.sign_in("Ann")
    computers = [bulls.sign_in("Bob"), bulls.sign_in("Cy")]
    bulls.do("start")
    for browser in (ann, *computers):
        browser.post("/history/forget/")
    assert [student.name for student in Student.objects.all()] == ["Bob", "Cy"]
    assert len(bulls.results()) == 2
    assert not any(who(bulls, browser) for browser in (anns_laptop, *computers))


def test_one_key_holds_only_so_many_browsers(bulls, monkeypatch):
    monkeypatch.setattr(sign_ins, "MAX_BROWSERS", 2)
    bulls.enrol("Ann")
    browsers = [bulls.sign_in("Ann") for _ in range(3)]
    assert [who(bulls, browser) for browser in browsers] == ["", "Ann", "Ann"]
