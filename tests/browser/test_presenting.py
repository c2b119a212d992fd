FITS = "document.documentElement.scrollHeight <= innerHeight"


def test_a_teacher_presents_the_sample_from_the_keyboard(page, running_site, expect, audit):
    page.goto(running_site.visitor().get("/tournaments/sample/").path + "present/")
    onward = page.locator("#onward")
    for label in ["Start round 1", "Reveal", "On to round 2", "Reveal", "And the result"]:
        expect(onward).to_contain_text(label)
        assert page.evaluate(FITS)
        if label == "On to round 2":
            audit(page)
        page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="The winner")).to_be_visible()
    assert page.evaluate(FITS)
    audit(page)

    page.keyboard.press("ArrowLeft")
    page.get_by_role("link", name="Watch table 1").click()
    expect(page.locator("#sentence")).to_contain_text("sit down")
    page.get_by_role("link", name="Back to the presentation").click()
    expect(onward).to_contain_text("And the result")


def test_full_screen_lasts_from_slide_to_slide(page, running_site, expect):
    page.goto(running_site.visitor().get("/tournaments/sample/").path + "present/")
    page.get_by_role("button", name="Full screen").click()
    expect(page.get_by_role("button", name="Exit full screen")).to_be_visible()
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    assert page.evaluate("document.fullscreenElement !== null")
