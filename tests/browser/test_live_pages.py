"""A setter watches a friend's game of Bulls and Cows, which stands for every live page."""

import pytest


@pytest.fixture
def challenge(new_page):
    def challenge(**options):
        setter, friend = new_page(**options), new_page(**options)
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

    return challenge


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
    setter, friend = challenge()
    guess(friend, "1234")
    expect(turns(setter)).to_have_count(1)
    setter.wait_for_timeout(500)
    by_setter, by_friend = requests_of(setter), requests_of(friend)
    guess(friend, "5678")
    expect(turns(setter)).to_have_count(2)
    setter.wait_for_timeout(2200)
    assert (by_setter, by_friend) == (["GET"], ["POST"])
