"""What Chromium does with the site's cookies, when other sites are open too."""

import re

import pytest

from tests.servers import Site


def start_a_game(page, site):
    page.goto(site.url)
    page.get_by_role("button", name="Crack a secret").click()
    page.wait_for_url("**/bulls-and-cows/*/")
    return page.url


@pytest.fixture
def page_with_any_errors(chromium):
    """The usual page would fail the test when the site refuses to be framed."""
    with chromium.new_context() as context:
        yield context.new_page()


def test_another_sites_form_and_frame_leave_the_visitor(page_with_any_errors, running_site):
    page = page_with_any_errors
    game = start_a_game(page, running_site)
    cookies = {cookie["name"]: cookie["value"].split(":")[0] for cookie in page.context.cookies()}
    home = running_site.url
    elsewhere = page.context.new_page()
    elsewhere.set_content(
        f'<img src="{home}/"><iframe src="{home}/"></iframe>'
        f'<form method="post" action="{home}/bulls-and-cows/"><button>Send</button></form>'
    )
    with elsewhere.expect_navigation() as posted:
        elsewhere.get_by_role("button").click()
    assert "cookie" not in posted.value.request.all_headers()
    assert page.goto(game).status == 200
    assert {c["name"]: c["value"].split(":")[0] for c in page.context.cookies()} == cookies


@pytest.mark.parametrize("settings", [{"GAMESITE_SECRET_KEY": "another"}, {}], ids=["new", "copy"])
def test_two_sites_on_one_host_keep_their_visitors_sign_ins_and_forms(
    admin_page, running_site, tmp_path, sign_in, expect, settings
):
    first, second = admin_page, admin_page.context.new_page()
    game = start_a_game(first, running_site)
    first.goto("/")
    with Site(tmp_path / "second") as site:
        site.environment |= settings
        site.serve("--no-worker")
        second.goto(f"{site.url}/accounts/login/")
        sign_in(second)
        second.wait_for_url(f"{site.url}/")
        other_game = start_a_game(second, site)

        first.get_by_role("button", name="Play the computer").click()
        expect(first).to_have_url(re.compile(r"/tic-tac-toe/\w+/"))
        for page, home, own_game in [(first, running_site, game), (second, site, other_game)]:
            assert page.goto(own_game).status == 200
            page.goto(f"{home.url}/accounts/")
            assert page.url == f"{home.url}/accounts/"


def test_signing_in_changes_the_token_and_spoils_no_open_page(new_page, sign_in, expect):
    home = new_page()
    home.goto("/")
    game, other = home.context.new_page(), home.context.new_page()
    game.goto("/")
    game.get_by_role("button", name="Crack a secret").click()
    game.get_by_label("Your guess").fill("0123")

    def token():
        return next(c["value"] for c in home.context.cookies() if c["name"] == "csrftoken")

    before = token()
    other.goto("/accounts/login/")
    sign_in(other)
    other.wait_for_url("/")
    assert token() != before

    with game.expect_response("**/guess/") as guessed:
        game.get_by_label("Your guess").press("Enter")
    assert guessed.value.status < 400
    home.get_by_role("button", name="Play the computer").click()
    expect(home).to_have_url(re.compile(r"/tic-tac-toe/\w+/"))
