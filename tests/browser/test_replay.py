import re

import pytest

# All that the replay shows, to compare what the script made with what the server would send.
SHOWN = """() => [
  ...[...document.querySelectorAll("#story, .player")].map((part) => part.innerText),
  ...[...document.querySelectorAll(".player, .player *, .map-connection, .map-city")]
    .map((part) => Object.entries(part.dataset).sort().join() + part.ariaCurrent),
  ...[...document.querySelectorAll(".replay-controls a")].map((link) => link.search),
]"""
COUNT_ELEMENTS = "document.querySelectorAll('*').length"


@pytest.fixture
def table(running_site):
    """The path of a table of eight with a cheat at it."""
    visitor = running_site.visitor()
    tables = [f"{visitor.get('/tournaments/sample/').path}rounds/1/tables/{n}/" for n in (1, 2, 3)]
    return next(path for path in tables if "?ejected=" in visitor.get(path).text)


def test_a_longest_path_is_shown_on_request(page, table, expect, audit):
    page.goto(table)
    link = page.get_by_role("link", name="on the map").nth(1)
    link.click()
    second = page.locator(".score-card h2").nth(1).inner_text().split()[0]
    expect(page.locator("figcaption")).to_contain_text(second)
    expect(link).to_be_focused()
    audit(page)


def test_every_way_of_moving_shows_what_its_link_shows(page, new_page, table, expect, audit):
    page.goto(f"{table}replay/")
    other = new_page()
    elements = page.evaluate(COUNT_ELEMENTS)
    for keys in ["e", "a a a ArrowRight", "End", "ArrowLeft ArrowLeft", "Home ArrowRight"]:
        for key in keys.split():
            page.keyboard.press(key)
        other.goto(page.get_by_label("Link to this moment").input_value())
        assert page.evaluate(SHOWN) == other.evaluate(SHOWN)
    page.get_by_role("slider").fill("100")
    expect(page).to_have_url(re.compile(r"\?turn=92$"))
    assert page.evaluate(COUNT_ELEMENTS) == elements
    audit(page)


def test_play_pause_and_jump_with_everything_in_view(page, table, expect):
    page.goto(f"{table}replay/")
    page.get_by_role("link", name="Next ejection").click()
    expect(page.locator("#sentence")).to_contain_text("illegal move")
    for part in page.locator("#map, #sentence, .player, .replay-controls").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    page.get_by_label("Speed").select_option("20")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("[data-owner]").first).to_be_attached()
    page.get_by_role("button", name="Pause").click()
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Space")
    expect(page.locator("#label")).to_have_text("Result")
    expect(page.locator("#play")).to_have_text("Play")


def test_without_javascript(new_page, table, expect):
    page = new_page(java_script_enabled=False)
    page.goto(f"{table}replay/?turn=40")
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator("#label")).to_contain_text("Turn 41 of")
    expect(page.get_by_role("button", name="Play")).to_be_hidden()
