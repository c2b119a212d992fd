"""Pages that follow what happens elsewhere, also over a bad connection."""

import re

import pytest

from tests.classrooms.school import game_in


@pytest.fixture
def challenge(new_page):
    """A setter who watches a friend's game, and the friend."""
    setter, friend = new_page(), new_page()
    setter.goto("/bulls-and-cows/challenges/")
    setter.locator("[name=name]").fill("Ann")
    setter.locator("[name=secret]").fill("4271")
    setter.locator("[name=secret]").press("Enter")
    setter.get_by_text("Nobody has started yet").wait_for()
    friend.goto(setter.url)
    friend.locator("[name=name]").fill("Bob")
    friend.locator("[name=name]").press("Enter")
    setter.get_by_role("link", name="Bob").click()
    setter.get_by_role("heading", name="Bob’s game").wait_for()
    return setter, friend


def guess(page, code):
    page.get_by_label("Your guess").fill(code)
    with page.expect_response("**/guess/"):
        page.get_by_label("Your guess").press("Enter")


def turns(page):
    return page.locator(".turns li")


def requests_of(page):
    made = []
    page.on("request", lambda request: made.append(request.method))
    return made


def test_a_move_costs_a_watcher_one_request_and_an_idle_page_makes_none(challenge, expect):
    setter, friend = challenge
    guess(friend, "1234")
    expect(turns(setter)).to_have_count(1)
    setter.wait_for_timeout(500)
    by_setter, by_friend = requests_of(setter), requests_of(friend)
    guess(friend, "5678")
    expect(turns(setter)).to_have_count(2)
    setter.wait_for_timeout(2200)
    assert (by_setter, by_friend) == (["GET"], ["POST"])


def test_a_page_polls_where_sockets_are_blocked(challenge, expect):
    setter, friend = challenge
    setter.route_web_socket("**/live/*", lambda socket: socket.close())
    setter.reload()
    for count, code in enumerate(["1234", "5678"], 1):
        guess(friend, code)
        expect(turns(setter)).to_have_count(count)


def test_a_tab_that_comes_back_does_not_trust_its_socket(challenge, expect):
    setter, friend = challenge
    setter.route_web_socket("**/live/*", lambda silent: None)
    with setter.expect_response("**/?version=0"):
        setter.reload()
    guess(friend, "1234")
    setter.wait_for_timeout(300)
    expect(turns(setter)).to_have_count(0)
    setter.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(turns(setter)).to_have_count(1)


def test_a_guess_whose_answer_was_lost_shows_up(page, expect):
    def lose_answer(route):
        route.fetch()
        route.abort()

    page.route_web_socket("**/live/*", lambda silent: None)
    page.goto("/bulls-and-cows/at-one-screen/")
    page.locator("[name=secret]").fill("4271")
    with page.expect_response("**/?version=0"):
        page.locator("[name=secret]").press("Enter")
    page.route("**/guess/", lose_answer, times=1)
    page.get_by_label("Your guess").fill("1234")
    page.get_by_label("Your guess").press("Enter")
    expect(turns(page)).to_have_count(1)
    assert not page.locator("#refusal").inner_text()  # The retry is not taken for a stale move.
    guess(page, "5678")
    expect(turns(page)).to_have_count(2)


def test_the_students_page_keeps_its_place_through_an_outage_and_a_restart(
    site, new_page, sign_in, expect
):
    def join(name):
        site.visitor().post(f"/join/{room.split('/')[2]}/", name=name)

    server = site.serve("--no-worker")
    room = site.admin().post("/classrooms/", game="bulls-and-cows").path
    for name in "ABCDEFGHIJKL":
        join(name)
    page = new_page(site=site)
    page.set_viewport_size({"width": 360, "height": 400})
    page.goto(f"{room}students/")
    sign_in(page)
    field = page.get_by_label("Name of L")
    field.fill("Lu")
    field.press("ArrowLeft")
    scrolled = page.evaluate("scrollY")

    join("Mia")
    expect(page.get_by_label("Name of Mia")).to_be_attached()

    page.context.set_offline(True)
    join("Noa")
    page.context.set_offline(False)
    expect(page.get_by_label("Name of Noa")).to_be_attached()

    server.kill()
    expect(page.get_by_text("The server is not answering")).to_be_visible()
    site.serve("--no-worker")
    join("Oli")
    expect(page.get_by_role("heading", name="15 students")).to_be_attached()
    expect(page.get_by_text("The server is not answering")).to_be_hidden()

    page.keyboard.type("o")
    expect(field).to_have_value("Lou")
    assert page.evaluate("scrollY") == scrolled > 0


def test_a_guess_does_not_scroll_the_projector(admin_page, running_site, expect):
    teacher = running_site.admin()
    room = teacher.post("/classrooms/", game="bulls-and-cows").path
    join_url = f"/join/{room.split('/')[2]}/"
    for number in range(24):
        student = running_site.visitor()
        student.post(join_url, name=f"Student number {number}")
    teacher.post(f"{room}start/", secret="4271")
    admin_page.set_viewport_size({"width": 840, "height": 480})  # So that fewer students fill it.
    admin_page.goto(room)
    tiles = admin_page.locator("#tiles")
    scrolled = tiles.evaluate("tiles => (tiles.scrollTop = 50, tiles.scrollTop)")
    student.post(f"{game_in(student.get(join_url).text)}guess/", guess="4271")
    expect(admin_page.get_by_text("1 of 24 finished").first).to_be_visible()
    assert tiles.evaluate("tiles => tiles.scrollTop") == scrolled > 0


def test_ticks_outlast_a_live_update(new_page, expect):
    ann, bob = new_page(), new_page()
    ann.goto("/trains/?opponent=friend")
    ann.get_by_role("button", name="Deal the cards").click()
    bob.goto(ann.get_by_label("The link", exact=True).input_value())
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Join the game").click()
    bob.locator("#resign").wait_for()
    ann.locator("#keep-0").check()
    ann.locator("#keep-3").check()
    # Whatever brings a part anew, such as a friend's coming and going, swaps it like this.
    ann.evaluate("document.getElementById('game').dataset.live = location.pathname")
    ann.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.locator("#game")).to_have_attribute("data-live", re.compile("version="))
    expect(ann.locator("#keep-0:checked, #keep-3:checked")).to_have_count(2)
