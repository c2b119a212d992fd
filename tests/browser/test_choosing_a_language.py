from tests.made_up import CODE, english_in, made_up


def test_a_choice_outlasts_a_swap_and_back(new_page, expect):
    page = new_page(phone=True)
    page.goto("/accounts/login/")
    page.goto("/tic-tac-toe/")
    page.locator(f"#choose-language [value={CODE}]").click()
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    expect(page).to_have_url("/tic-tac-toe/")
    for path in ["/tic-tac-toe/", "/accounts/login/"]:
        page.go_back()
        expect(page).to_have_url(path)
        expect(page.locator("html")).to_have_attribute("lang", CODE)
        page.wait_for_load_state()
    assert english_in(page.locator("main").inner_html()) == []

    page.goto("/history/")
    page.get_by_role("button", name=made_up("Continue on another device")).click()
    page.locator("[data-copy]").click()
    expect(page.locator("[data-copy]")).to_have_text(made_up("Copied"))
    swap = "htmx.ajax('get', '/history/', { target: 'h1', select: 'h1', swap: 'outerHTML' })"
    page.evaluate(swap)
    expect(page.locator("h1")).to_have_text(made_up("Your history"))

    page.goto("/maps/new/")
    towns = page.locator("[name=towns]")
    towns.fill("Paris, north")
    for code in "en", CODE:  # The second time, from the page that refused it.
        page.locator(f"#choose-language [value={code}]").click()
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(towns).to_have_value("Paris, north")
        page.locator("main button.primary").first.click()
        page.locator(".errorlist").wait_for()
        page.wait_for_load_state()

    page.goto("/trains/")
    opponent = page.locator("[name=opponent]").first
    (chosen,) = opponent.select_option(index=2)
    page.locator("#choose-language [value=en]").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(opponent).to_have_value(chosen)

    page.locator("main form button.primary").first.click()
    page.locator(".table-bar").wait_for()  # It runs along the bottom, where the languages are.
    page.locator(f"#choose-language [value={CODE}]").click()
    expect(page.locator("html")).to_have_attribute("lang", CODE)


def test_only_the_visitors_own_changes_are_kept(admin_page, running_site, expect):
    page, colleague = admin_page, running_site.admin()
    room = colleague.post("/classrooms/new/", game="tic-tac-toe").path
    page.goto(f"{room}settings/")
    page.locator("[name=title]").fill("7b")
    colleague.post(f"{room}lock/", switch="on")
    page.locator(f"#choose-language [value={CODE}]").click()
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    expect(page.locator("[name=title]")).to_have_value("7b")
    expect(page.locator("[name=is_locked]")).to_be_checked()

    page.goto("/workshop/tic-tac-toe/")
    page.locator("[name=mark]").select_option("O", force=True)
    with page.expect_response(lambda response: "hx-request" in response.request.headers) as update:
        page.locator("#choose-language [value=en]").click()
    update.value.finished()
    expect(page.locator("[data-refreshing].htmx-request")).to_have_count(0)
    expect(page.locator("[name=mark]")).to_have_value("O")
