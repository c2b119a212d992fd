def test_a_refusal_outlasts_the_figures_that_come_meanwhile(page, expect):
    page.goto("/workshop/trains/")
    page.locator("#measure").click()
    gap = page.locator("#measure-gap")
    expect(gap).to_be_visible(timeout=180_000)  # The first run may build the sandbox.

    page.get_by_role("radio", name="Try").check()
    page.get_by_label("Deal", exact=True).fill("x")
    page.locator("#try").click()
    expect(page.locator("#refused")).to_contain_text("A deal is a whole number")
    expect(gap).not_to_have_text(gap.text_content())
    expect(page.locator("#refused")).to_be_visible()

    page.get_by_role("radio", name="Measure").check()
    page.locator("#stop").click()
    page.locator("#measure-worst button").first.click()
    expect(page.locator(".try-result")).to_be_visible(timeout=60_000)
    expect(page.locator("#refused")).to_have_count(0)

    page.locator("#my-turn").click()
    step = page.locator("#replay").get_attribute("data-step")
    with page.expect_response("**/workshop/trains/") as saved:
        page.locator("#save").click()
    assert 'id="replay"' not in saved.value.text()  # The page keeps the one that it has.
    expect(page.locator("#goals-pane .rung.reached").first).to_be_attached(timeout=60_000)
    expect(page.locator("#replay")).to_have_attribute("data-step", step)
