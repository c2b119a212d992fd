"""Typing ahead, quick clicks and Back."""

import re

from tests.browser.slow_link import slow_link
from tests.browser.test_bulls_and_cows import start


def start_at_one_screen(page):
    page.goto("/tic-tac-toe/")
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url(re.compile(r"/tic-tac-toe/\w+/"))


def test_guesses_typed_ahead_are_played_in_order(page, expect):
    start(page, "0271")
    expect(page.locator("#guess")).to_be_focused()
    with slow_link(page):
        page.keyboard.type("1234\n\n5678\n90")
        expect(page.locator("#game")).to_have_attribute("aria-busy", "true")
        expect(page.locator("#guess-tiles")).to_have_text("90")
    expect(page.locator(".turns .code")).to_have_text(["1234", "5678"])
    page.keyboard.type("12")
    expect(page.locator("#guess")).to_have_value("9012")


def test_a_refusal_names_its_guess_and_stops_no_later_one(page, expect):
    start(page, "0271")
    with slow_link(page):
        page.keyboard.type("1123\n0987\n65")
    expect(page.locator(".turns .code")).to_have_text(["0987"])
    expect(page.locator("#refusal")).to_contain_text("1123: That has a repeated digit")
    expect(page.locator("#guess")).to_have_value("65")
    expect(page.locator("#guess")).not_to_have_attribute("aria-invalid", "true")


def test_leaving_waits_for_a_guess_or_asks(page, expect):
    start(page, "0271")
    game, questions = page.url, []
    page.on("dialog", lambda question: (questions.append(question.type), question.dismiss()))
    with slow_link(page):
        page.keyboard.type("1234\n5678\n")
        with page.expect_event("dialog"):
            page.evaluate("setTimeout(() => location.reload())")
        page.get_by_role("link", name="Gamesite").click()
    page.wait_for_url("/")
    page.goto(game)
    expect(page.locator(".turns .code")).to_have_text(["1234", "5678"])
    assert questions == ["beforeunload"]


def test_typing_replaces_a_refused_guess(page, expect):
    start(page, "0271")
    expect(page.locator("#guess")).to_be_focused()
    page.keyboard.type("1234\n1234\n")
    expect(page.locator("#refusal")).to_contain_text("guess 1 already")
    with page.expect_request_finished():  # A fetch that brings nothing new must change nothing.
        page.evaluate("dispatchEvent(new Event('online'))")
    page.locator("#key-5").click()
    page.keyboard.type("678\n1123\n")
    expect(page.locator("#refusal")).to_contain_text("repeated digit")
    page.keyboard.type("9")
    expect(page.locator("#guess")).to_have_value("9")
    expect(page.locator(".turns .code")).to_have_text(["1234", "5678"])


def test_cells_typed_ahead_go_to_the_right_players(page, expect):
    start_at_one_screen(page)
    with slow_link(page):
        page.keyboard.type("14253")
    expect(page.get_by_role("heading", level=1)).to_have_text("Player 1 wins!")


def test_three_clicks_on_undo_are_three_and_a_double_click_is_one(page, expect):
    start_at_one_screen(page)
    page.keyboard.type("12345")
    expect(page.locator(".board .mark")).to_have_count(5)
    page.locator("#undo").hover()
    for count in (1, 2, 3):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(350)
    expect(page.locator(".board .mark")).to_have_count(2)

    page.locator("#undo").dblclick()
    page.keyboard.press("9")
    expect(page.get_by_label("Cell 9: O")).to_be_visible()
    expect(page.locator(".board .mark")).to_have_count(2)


def test_a_form_is_sent_once_on_a_slow_link(page, expect):
    page.goto("/")
    was_sent = page.evaluate("""() => {
        const form = document.querySelector("form[action='/bulls-and-cows/']");
        const submit = () => new SubmitEvent("submit", { bubbles: true, cancelable: true });
        return [form.dispatchEvent(submit()), form.dispatchEvent(submit())];
    }""")
    assert was_sent == [True, False]


def test_back_leads_to_a_page_that_works(page, expect):
    start_at_one_screen(page)
    page.keyboard.type("14253")
    page.get_by_role("link", name="Review").click()
    page.locator("#step-1").click()
    expect(page).to_have_url(re.compile("move=1"))
    page.get_by_role("link", name="Gamesite").click()
    page.wait_for_url("/")
    page.go_back()
    page.locator("#step-on").click()
    expect(page.locator("#announcer")).to_contain_text("Move 2")


def test_an_edit_waits_for_a_new_sign_in(admin_page, running_site, sign_in, expect):
    page = admin_page
    room = running_site.admin().post("/classrooms/", game="bulls-and-cows").path
    running_site.visitor().post(f"/join/{room.split('/')[2]}/", name="Ann")
    with page.expect_websocket():
        page.goto(f"{room}students/")
    page.wait_for_load_state("networkidle")  # A live part would take the page to the sign-in.
    page.context.clear_cookies(name=re.compile("session"))
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Remove").click()
    with page.context.expect_page() as tab:
        page.get_by_role("link", name="Sign in again").click()
    sign_in(tab.value)
    expect(page.get_by_label("Name of Ann")).to_have_count(0)
    expect(page.get_by_text("You are signed out")).to_be_hidden()
    expect(page).to_have_url(f"{room}students/")
