def test_two_people_play_to_a_win_and_again(page, expect, audit):
    page.goto("/tic-tac-toe/")
    audit(page)
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Second player").fill("Bob")
    page.get_by_role("button", name="Start the game").click()

    for cell, mark in zip("1425", "XOXO", strict=True):
        page.locator(f"#cell-{cell}").click()
        expect(page.get_by_label(f"Cell {cell}: {mark}")).to_be_focused()
    expect(page.locator("#announcer")).to_have_text("O in cell 5. Ann’s turn (X)")
    page.keyboard.press("3")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ann wins!")
    expect(page.locator(".winning")).to_have_count(3)
    audit(page)

    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bob’s turn (X)")
    expect(page.locator(".score b")).to_have_text(["0", "1", "0"])


def test_one_tap_starts_a_game_against_the_computer(new_page, expect, audit):
    page = new_page(phone=True)
    page.goto("/")
    page.get_by_role("button", name="Play the computer").tap()
    page.get_by_role("button", name="Show values").tap()
    expect(page.locator(".value")).to_have_text(["Tie in 5"] * 9)
    page.locator("#cell-5").tap()
    expect(page.locator(".board .mark")).to_have_count(2)
    audit(page)
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator(".board .mark")).to_have_count(0)

    while not page.locator("#rematch").count():
        cell = page.locator(".cell:not([aria-disabled])").first.get_attribute("id")
        page.locator(f"#{cell}").tap()
        # The mark shows at once. Only the server's answer changes the label.
        expect(page.get_by_label(f"Cell {cell[-1]}: X")).to_be_visible()
    page.goto("/")
    expect(page.locator(".theme-tic-tac-toe .record")).to_contain_text("1")


def test_the_review_steps_through_a_lost_game(page, expect, audit):
    page.goto("/tic-tac-toe/?opponent=computer")
    expect(page.get_by_label("Second player")).to_be_hidden()
    page.get_by_label("Perfect").check()
    page.get_by_role("button", name="Start the game").click()
    for cell in "124":
        page.locator(f"#cell-{cell}").click()
        expect(page.get_by_label(f"Cell {cell}: X")).to_be_visible()

    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Move 5 lost the game")
    audit(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#announcer")).to_contain_text("Move 6 of 6")
    expect(page.locator("#step-on")).to_be_focused()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Move 6 of 6")


def test_a_game_is_played_without_javascript(new_page, expect):
    page = new_page(java_script_enabled=False)
    page.goto("/tic-tac-toe/")
    page.get_by_role("button", name="Start the game").click()
    for cell in "14253":
        page.locator(f"#cell-{cell}").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Player 1 wins!")


def test_the_digit_row_of_a_french_keyboard_plays(page, expect):
    page.goto("/tic-tac-toe/")
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("/tic-tac-toe/*/")
    page.locator("body").dispatch_event("keydown", {"key": "é", "code": "Digit2"})
    expect(page.get_by_label("Cell 2: X")).to_be_visible()
