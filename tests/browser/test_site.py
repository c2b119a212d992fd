def test_one_click_shows_the_sample_with_no_sign_in(page, expect, audit):
    page.goto("/")
    audit(page)
    page.get_by_role("link", name="See the sample tournament").click()
    expect(page.get_by_role("heading", name="Cheaters", exact=True)).to_be_visible()


def test_the_plain_pages_are_accessible(page, expect, audit):
    for path in ["/accounts/login/", "/tournaments/", "/no-such-page/"]:
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        audit(page)


def test_an_admin_adds_a_teacher(admin_page, expect, audit):
    admin_page.goto("/accounts/")
    admin_page.get_by_role("link", name="Add an account").click()
    audit(admin_page)
    admin_page.get_by_label("Username").fill("a-long-name" * 9)
    for field in admin_page.get_by_label("Password").all():
        field.fill("analytical!")
    admin_page.get_by_role("button", name="Add the account").click()
    expect(admin_page.get_by_role("row", name="a-long-name")).to_contain_text("Teacher")
    audit(admin_page)


def test_a_menu_closes_on_escape_and_on_a_click_elsewhere(admin_page, expect):
    admin_page.goto("/")
    button, opened = admin_page.locator(".menu summary"), admin_page.locator(".menu[open]")
    for close in lambda: admin_page.keyboard.press("Escape"), admin_page.locator("h1").click:
        button.click()
        expect(opened).to_be_visible()
        close()
        expect(opened).to_have_count(0)


def test_a_page_says_when_the_server_is_gone_and_recovers(site, new_page, expect):
    server = site.serve("--no-worker")
    page = new_page(site=site)
    page.goto("/")
    page.get_by_role("button", name="Crack a secret").click()
    page.locator("#guess").fill("0123")
    page.wait_for_load_state()  # The field shows before the scripts have loaded.

    server.kill()
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    site.serve("--no-worker")
    expect(page.locator("#trouble")).to_be_empty()
    page.keyboard.press("Enter")
    expect(page.locator(".turns li")).to_have_count(1)
