from games.trains.sample import FOLDER


def test_from_upload_to_rankings(admin_page, expect, audit):
    page = admin_page
    page.get_by_role("link", name="Run a tournament").click()
    for kind in ["Map", "Players", "Cards"]:
        page.get_by_label(kind, exact=True).set_input_files(FOLDER / f"{kind.lower()}.json")
    audit(page)
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("heading", name="Winners", exact=True)).to_be_visible()
    expect(page.locator("#cheaters")).to_contain_text("on the map")
    audit(page)
