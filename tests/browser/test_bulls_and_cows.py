from datetime import UTC, datetime, timedelta
from itertools import islice, permutations

import pytest

from games.bulls_and_cows.rules import answer
from games.bulls_and_cows.smart_guy import SmartGuy


def start(page, secret):
    page.goto("/bulls-and-cows/")
    page.get_by_label("secret").fill(secret)
    page.get_by_role("button", name="Hide it and start").click()
    page.wait_for_url("/bulls-and-cows/*/")  # And for its scripts.


def guess(page, code):
    page.get_by_label("Your guess", exact=True).fill(code)
    page.keyboard.press("Enter")


def test_a_secret_typed_at_one_screen_is_cracked(page, expect, audit):
    page.goto("/bulls-and-cows/")
    audit(page)
    expect(page.get_by_label("secret")).to_have_css("-webkit-text-security", "disc")
    page.get_by_label("secret").fill("4271")
    page.get_by_role("button", name="Hide it and start").click()

    guess(page, "12")
    expect(page.locator("#refusal")).to_contain_text("too short")
    expect(page.locator("#guess")).to_have_value("12")
    guess(page, "1234")
    expect(page.locator(".turns li")).to_contain_text(["+-- 1 bull, 2 cows"])
    expect(page.locator("#announcer")).to_contain_text("1 bull, 2 cows")
    expect(page.locator("#guess")).to_be_focused()
    page.get_by_role("button", name="Ask for help").click()
    expect(page.locator("#suggestion")).to_be_visible()
    audit(page)

    guess(page, "4271")
    expect(page.get_by_role("heading", level=1)).to_have_text("Cracked in 2!")
    audit(page)
    page.get_by_role("link", name="Play again").click()
    expect(page.get_by_label("A secret for the other player")).to_be_visible()


def test_following_smart_guy_wins_and_is_reviewed(page, expect, audit):
    start(page, "4271")
    for turn, _ in enumerate(SmartGuy().guesses_for("4271"), start=1):
        page.get_by_role("button", name="Ask for help").click()
        page.get_by_role("button", name="Play it").click()
        expect(page.locator(".turns li")).to_have_count(turn)
    expect(page.locator(".notice")).to_contain_text("with help")
    page.get_by_role("link", name="Review the game").click()
    expect(page.locator(".review-steps li").first).to_contain_text("5,040 →")
    page.get_by_role("radio", name="1").press("ArrowLeft")
    expect(page.get_by_role("img", name="secrets")).to_have_accessible_name(
        "5,040 of the 5,040 secrets are left."
    )
    audit(page)


def test_a_phone_plays_by_keypad_and_keeps_its_notes(new_page, expect):
    phone = new_page(phone=True)
    start(phone, "0271")

    def tap(*keys):
        for key in keys:
            phone.get_by_role("button", name=key, exact=True).tap()

    tap("0", "Cross out", "5", "Cross out", "1", "9", "Delete", "2")
    expect(phone.locator("#guess-tiles > span")).to_have_text(["0", "1", "2", ""])
    tap("3", "Guess")
    expect(phone.locator(".turns li")).to_contain_text(["0123"])
    expect(phone.locator("#guess")).to_have_attribute("inputmode", "none")
    expect(phone.locator(".decoding-board")).to_be_in_viewport(ratio=1)

    phone.get_by_role("button", name="Ask for help").tap()
    expect(phone.locator(".split")).to_be_in_viewport(ratio=1)

    tap("Cross out", "3", "7", "7, crossed out")
    phone.reload()
    expect(phone.get_by_role("button", name="crossed out")).to_have_text(["3", "5"])


def test_a_game_outlives_the_browser(page, new_page, expect):
    start(page, "0271")
    guess(page, "1234")
    expect(page.locator(".turns li")).to_have_count(1)
    lasting = [cookie for cookie in page.context.cookies() if cookie["expires"] > 0]
    reopened = new_page(storage_state={"cookies": lasting})
    reopened.goto("/")
    reopened.get_by_role("link", name="1 guess so far").click()
    expect(reopened.locator(".turns li")).to_have_count(1)


def test_a_game_is_played_without_javascript(new_page, expect):
    page = new_page(java_script_enabled=False)
    start(page, "0271")
    page.get_by_role("button", name="Ask for help").click()
    page.get_by_role("button", name="Play it").click()
    expect(page.locator(".turns li")).to_have_count(1)
    expect(page.locator(".keypad")).to_be_hidden()
    guess(page, "0271")
    expect(page.get_by_role("heading", level=1)).to_have_text("Cracked in 2!")


def test_a_friend_takes_a_challenge_while_the_setter_watches(page, new_page, expect, audit):
    page.goto("/")
    page.get_by_role("link", name="Challenge a friend").click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Your secret").fill("0271")
    audit(page)
    page.get_by_role("button", name="Get the link").click()

    friend = new_page(phone=True)
    friend.goto(page.get_by_label("The link", exact=True).input_value())
    friend.get_by_label("Your name").fill("Bob")
    audit(friend)
    friend.get_by_role("button", name="Take the challenge").tap()
    page.get_by_role("link", name="Bob").focus()
    guess(friend, "0271")
    expect(page.locator("#announcer")).to_have_text("Bob: Cracked in 1 guess.")
    expect(page.get_by_role("link", name="Bob")).to_be_focused()
    audit(page)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bob’s game, reviewed")


def test_the_daily_result_is_copied_on_plain_http_too(page, expect, audit):
    # Browsers trust loopback, so take away what a phone on plain HTTP does not have.
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto("/")
    page.get_by_role("link", name="Daily secret").click()
    audit(page)
    page.get_by_role("button", name="Crack today’s secret").click()
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Give up").click()
    result = page.get_by_label("Your result").input_value()
    audit(page)

    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=1))
    expect(page.get_by_role("link", name="Go to today’s secret")).to_be_visible()
    expect(page.locator("#countdown")).to_be_hidden()

    page.get_by_role("button", name="Copy result").click()
    expect(page.locator("#announcer")).to_have_text("Copied")
    assert page.evaluate("getSelection().toString()") == result
    page.get_by_role("button", name="Play again").click()
    page.locator("#guess").press("ControlOrMeta+v")
    expect(page.locator("#guess")).to_have_value(result.replace("\n", " "))


def test_smart_guy_finds_a_wrong_answer_and_then_the_secret(page, expect, audit):
    def say(words, number):
        page.get_by_role("button", name=words).click()
        expect(page.locator(".turns li")).to_have_count(number)

    page.goto("/")
    page.get_by_role("link", name="SmartGuy guesses").click()
    page.get_by_role("button", name="I have a secret").click()
    say("no bulls, 4 cows", 1)
    audit(page)
    say("no bulls, no cows", 2)
    expect(page.locator("#announcer")).to_contain_text("No secret fits")
    audit(page)
    page.get_by_label("Your secret").fill("3210")  # Mistyped.
    page.keyboard.press("Enter")
    expect(page.locator(".secret .code")).to_have_text("3210")
    page.get_by_label("Your secret").fill("9876")
    page.keyboard.press("Enter")
    expect(page.locator(".secret .code")).to_have_text("9876")
    expect(page.locator("#announcer")).to_contain_text("Answer 1 was wrong")
    audit(page)

    page.get_by_role("button", name="Go back to answer 1").click()
    for number, code in enumerate(SmartGuy().guesses_for("9876"), start=1):
        say(answer("9876", code).words, number)
    expect(page.get_by_role("heading", level=1)).to_contain_text("SmartGuy cracked it")
    audit(page)


def test_a_slow_double_click_answers_once(page, expect):
    page.goto("/bulls-and-cows/reversed/")
    page.get_by_role("button", name="I have a secret").click()
    page.get_by_role("button", name="no bulls, 1 cow").click()
    expect(page.locator(".turns li")).to_have_count(1)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_role("button", name="1 bull, 1 cow").click()
    expect(page.locator(".turns .words")).to_have_text(["no bulls, 1 cow", "1 bull, 1 cow"])


def test_a_long_game_keeps_the_last_guess_the_keys_and_the_secret_in_view(new_page, expect):
    phone = new_page(phone=True)
    start(phone, "0271")
    for count, digits in enumerate(islice(permutations("3456"), 12), start=1):
        guess(phone, "".join(digits))
        expect(phone.locator(".turns li")).to_have_count(count)
    expect(phone.locator(".keypad")).to_be_in_viewport(ratio=0.99)
    expect(phone.locator(".turns li").last).to_be_in_viewport(ratio=0.99)

    phone.once("dialog", lambda question: question.accept())
    phone.get_by_role("button", name="Give up").tap()
    expect(phone.locator(".notice", has_text="The secret was 0271")).to_be_in_viewport()


def test_giving_up_asks_first(page, expect):
    page.goto("/")
    page.get_by_role("button", name="Crack a secret").click()
    page.once("dialog", lambda question: question.dismiss())
    page.get_by_role("button", name="Give up").click()
    guess(page, "12")
    expect(page.locator("#refusal")).to_contain_text("too short")


def test_digits_reach_the_guess_and_a_second_enter_leaves_the_win_on_screen(page, expect):
    start(page, "0271")
    expect(page.locator("#guess")).to_be_focused()
    page.keyboard.type("x56\n0a971")
    expect(page.get_by_role("button", name="crossed out")).to_have_text(["5", "6"])
    expect(page.locator("#guess-tiles")).to_have_text("0971")
    page.locator("#guess-tiles > span").nth(1).click(force=True)
    page.locator("#help").focus()
    page.keyboard.type("2\n")
    expect(page.locator(".notice.success")).to_be_focused()


def test_a_fifth_digit_costs_no_turn(page, expect):
    start(page, "0271")
    page.keyboard.type("13579\n")
    expect(page.locator("#refusal")).to_contain_text("13579: That is too long")
    expect(page.locator("#guess-tiles")).to_have_attribute("data-extra", "9")
    expect(page.locator(".turns li")).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (740, 360)])
def test_the_rows_and_the_keys_fit_a_small_screen(new_page, expect, width, height):
    phone = new_page(phone=True)
    phone.set_viewport_size({"width": width, "height": height})
    start(phone, "0271")
    phone.keyboard.type("1234\n1123\n")
    expect(phone.locator("#refusal")).to_contain_text("repeated digit")
    for part in (".sheet", ".keypad", "#send-guess"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
