def test_two_people_play_to_a_win_and_again(page, expect, audit):
    page.goto("/tic-tac-toe/")
    audit(page)
    page.get_by_label("First player", exact=True).fill("Ann")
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
