import re
from urllib.parse import urlsplit

from tests.workshop.opponents.playing import FIRST_FREE


def test_from_the_home_page_to_losing_against_your_own_bot(page, new_page, expect, audit):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto("/")
    page.get_by_role("navigation").get_by_role("link", name="Write a bot").click()
    page.locator("main a[href='/workshop/tic-tac-toe/']").first.click()
    page.locator(".ace_content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(FIRST_FREE)
    page.locator("#save").click()
    expect(page.locator("#goal-wins .evidence")).to_be_visible(timeout=180_000)
    expect(page.locator("#play-bot")).to_be_in_viewport(ratio=1)
    audit(page)

    page.locator("#play-bot").dblclick()
    for own, reply in [(5, 1), (9, 2), (8, 3)]:
        page.locator(f"#cell-{own}").click()
        expect(page.locator(f"#cell-{reply}")).to_have_accessible_name(
            re.compile(f"Cell {reply}: O"), timeout=180_000
        )
    expect(page.locator("h1")).to_have_text("Homemade bot wins!")
    audit(page)

    page.get_by_role("link", name="Back to the editor").click()
    page.locator("#share-bot").click()
    audit(page)
    friend = new_page(phone=True)
    friend.goto(urlsplit(page.get_by_role("textbox", name="The link").input_value()).path)
    friend.get_by_role("button", name="Play against it").click()
    friend.locator("#cell-1").click()
    expect(friend.locator("#cell-2")).to_have_accessible_name("Cell 2: O")
