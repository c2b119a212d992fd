def guess(page, code):
    page.get_by_label("Your guess", exact=True).fill(code)
    page.keyboard.press("Enter")


def test_a_codemakers_secret_is_cracked(page, expect, audit):
    page.goto("/bulls-and-cows/")
    audit(page)
    expect(page.get_by_label("secret")).to_have_attribute("type", "password")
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
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".turns li")).to_have_count(0)
