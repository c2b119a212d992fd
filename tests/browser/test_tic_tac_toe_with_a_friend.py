import re

from tests.browser.test_impatience import slow_link
from tests.browser.test_tic_tac_toe_stays_put import places
from tests.presence import fall_silent_on

BOARD_FETCH = re.compile(r"\?version=\d+&seen=")


def invite(host, *guests):
    host.goto("/tic-tac-toe/?opponent=friend")
    host.get_by_label("Your name").fill("Ann")
    host.get_by_role("button", name="Start the game").click()
    for guest in guests:
        guest.goto(host.get_by_label("The link", exact=True).input_value())


def join(friend):
    friend.get_by_label("Your name").fill("Bob")
    friend.get_by_role("button", name="Join the game").click()


def status(page):
    return page.get_by_role("heading", level=1)


def start_with_friend(new_page, expect):
    ann, bob = new_page(), new_page()
    invite(ann, bob)
    join(bob)
    for page in (ann, bob):
        expect(page.locator("#opponent")).to_have_text("Your opponent is here.")
    return ann, bob


def play(expect, page, cell):
    expect(status(page)).to_contain_text("Your turn")
    page.locator(f"#cell-{cell}").click()
    expect(page.locator(f"#cell-{cell} .mark")).to_be_visible()


def test_two_friends_play_and_a_watcher_follows_them_to_the_rematch(new_page, expect, audit):
    ann, bob, watcher = new_page(), new_page(phone=True), new_page()
    invite(ann, watcher, bob)
    audit(ann)
    audit(bob)
    join(bob)
    expect(ann.get_by_role("img", name="QR code")).to_be_hidden()
    expect(watcher.get_by_role("button", name="Join the game")).to_be_hidden()

    for player, cell in zip([ann, bob, ann, bob, ann], "14253", strict=True):
        play(expect, player, cell)
    expect(status(ann)).to_have_text("You win!")
    expect(bob.locator("#announcer")).to_have_text("X in cell 3. Ann wins!")
    expect(status(watcher)).to_have_text("Ann wins!")
    audit(watcher)

    ann.get_by_role("button", name="Play again").click()
    expect(status(bob)).to_have_text("Your turn (X)")
    expect(status(watcher)).to_have_text("Bob’s turn (X)")
    ann.on("dialog", lambda dialog: dialog.accept())
    ann.get_by_role("button", name="Resign").click()
    expect(status(bob)).to_have_text("Ann resigned. You win!")
    expect(bob.get_by_text("Ann won the last game.")).to_be_visible()
    expect(watcher.locator(".score b")).to_have_text(["1", "1", "0"])


def test_typing_and_focus_survive_a_fetch(new_page, expect):
    ann, bob = new_page(), new_page()
    invite(ann, bob)
    name = bob.get_by_label("Your name")
    name.fill("Bo")
    with bob.expect_response(BOARD_FETCH):
        bob.evaluate("dispatchEvent(new Event('online'))")
    bob.keyboard.type("b")
    expect(name).to_have_value("Bob")
    expect(bob.locator("#announcer")).to_be_empty()
    bob.keyboard.press("Enter")

    expect(status(bob)).to_have_text("Ann’s turn (X)")
    bob.get_by_text("How to play").click()
    bob.locator("#cell-9").focus()
    play(expect, ann, 5)
    expect(status(bob)).to_have_text("Your turn (O)")
    expect(bob.locator("#cell-9")).to_be_focused()
    expect(bob.get_by_text("Take turns")).to_be_visible()


def test_a_slow_fetch_neither_drops_a_click_nor_brings_back_an_old_board(new_page, expect):
    ann, bob = start_with_friend(new_page, expect)
    held = []
    ann.route(BOARD_FETCH, lambda route: held.append(route), times=1)
    old_board = ann.request.get(ann.url, headers={"HX-Request": "true"})
    ann.evaluate("dispatchEvent(new Event('online'))")
    while not held:
        ann.wait_for_timeout(10)
    play(expect, ann, 5)
    expect(status(ann)).to_have_text("Bob’s turn (O)")
    with ann.expect_event("requestfinished", lambda request: request == held[0].request):
        held[0].fulfill(response=old_board)
    assert status(ann).inner_text() == "Bob’s turn (O)"
    play(expect, bob, 1)
    expect(status(ann)).to_have_text("Your turn (X)")


def test_only_the_other_page_fetches_a_move_and_it_sees_who_leaves(new_page, expect, running_site):
    ann, bob = start_with_friend(new_page, expect)
    play(expect, ann, 1)
    play(expect, bob, 2)
    expect(status(ann)).to_have_text("Your turn (X)")
    at_first = places(ann, ".board", "#resign", "summary")
    asked = []
    ann.on("request", lambda request: asked.append(request.url.removeprefix(ann.url)))
    play(expect, ann, 5)
    expect(status(bob)).to_have_text("Your turn (O)")
    bob.close()
    fall_silent_on(running_site, 60)
    expect(ann.locator("#opponent")).to_have_text("Your opponent is away.")
    # Ann fell silent too, and her return is a second signal.
    assert {url.partition("?")[0] for url in asked} == {"move/", "opponent/"}
    assert places(ann, ".board", "#resign", "summary") == at_first


def test_a_mark_shows_before_the_answer_and_goes_if_the_move_is_refused(new_page, expect):
    ann, _ = start_with_friend(new_page, expect)
    ann.locator(".board [name=version]").evaluate("(field) => { field.value = 0; }")
    with slow_link(ann):
        ann.locator("#cell-5").click()
        expect(ann.locator("#cell-5 .mark-x")).to_be_visible()
    expect(ann.locator("#game .error")).to_contain_text("had moved on")
    expect(ann.locator(".board .mark")).to_have_count(0)


def test_a_move_against_the_computer_whose_answer_was_lost_catches_up(page, expect):
    page.goto("/")
    page.get_by_role("button", name="Play the computer").click()
    page.wait_for_url("/tic-tac-toe/*/")  # Before its scripts load, a move loads a whole page.
    page.route("**/move/", lambda route: (route.fetch(), route.abort()), times=1)
    play(expect, page, 5)
    expect(page.locator(".board .mark")).to_have_count(2)
    page.locator(".cell:not([aria-disabled])").first.click()
    expect(page.locator(".board .mark")).to_have_count(4)


def test_seats_and_moves_outlive_a_reload_and_the_server(site, new_page, expect):
    server = site.serve("--no-worker")
    ann, bob = new_page(site=site), new_page(site=site)
    invite(ann, bob)
    join(bob)
    play(expect, ann, 1)
    bob.reload()
    play(expect, bob, 4)

    server.kill()
    expect(ann.get_by_role("alert")).to_contain_text("not answering")
    site.serve("--no-worker")
    for player, cell in zip([ann, bob, ann], "253", strict=True):
        play(expect, player, cell)
    expect(status(bob)).to_have_text("Ann wins!")
    expect(ann.locator("#trouble")).to_be_empty()


def test_the_link_is_selected_where_there_is_no_clipboard(page, expect):
    page.add_init_script("delete Navigator.prototype.clipboard")
    invite(page)
    page.get_by_role("button", name="Copy link").click()
    assert page.evaluate("getSelection().toString()") == page.url
