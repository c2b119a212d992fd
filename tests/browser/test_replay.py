import re

import pytest

from tests.trains_site.tournaments.inputs import finishes, sample_files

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


def test_the_way_back_to_a_slide_survives_a_reload(page, table, expect):
    page.goto(f"{table}replay/?slide=2&page=1")
    page.keyboard.press("e")
    expect(page).to_have_url(re.compile(r"turn=\d+"))
    page.reload()
    back = page.get_by_role("link", name="Back to the presentation")
    expect(back).to_have_attribute("href", re.compile(r"present/\?slide=2&page=1$"))


def test_it_still_plays_when_htmx_has_replaced_the_page(page, table, expect):
    page.goto(f"{table}replay/")
    page.evaluate("htmx.ajax('GET', '?turn=40', {target: 'body', swap: 'innerHTML'})")
    expect(page.locator("#label")).to_contain_text("Turn 40 of")
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator("#label")).to_contain_text("Turn 41 of")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#play")).to_have_text("Pause")


# Where the map and the controls are at the first, the last and every tenth moment.
PLACES = """() => {
  const slider = document.getElementById("slider"), places = new Set();
  for (let step = 0; step <= slider.max; step += step < 20 || step > slider.max - 30 ? 1 : 10) {
    slider.value = step;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    const parts = [...document.querySelectorAll("#map, .replay-controls")];
    places.add(JSON.stringify(parts.map((part) => part.getBoundingClientRect())));
  }
  return places.size;
}"""
CLIPPED = """() => [document.documentElement, ...document.querySelectorAll(
  ".player, .player-name, .players, #sentence, .score-card, .score-head h2, figcaption"
)].filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.className)"""


def test_long_names_are_whole_and_move_nothing(page, running_site):
    names = [f"{'W' * 49}{n}" for n in range(7)] + ["Ann\u202e"]
    players = list(zip(names, ["Cheat", *["Buy-Now"] * 7], strict=True))
    admin = running_site.admin()
    path = admin.post("/tournaments/new/", **sample_files(players=players)).path
    finishes(admin, path)
    for ending in ["", "replay/"]:
        page.goto(f"{path}rounds/1/tables/1/{ending}")
        for width, height in [(320, 640), (390, 844), (768, 1024), (1280, 720), (1920, 1080)]:
            page.set_viewport_size({"width": width, "height": height})
            assert not ending or page.evaluate(PLACES) == 1
            assert page.evaluate(CLIPPED) == []


def test_a_long_word_for_rails_fits_the_narrowest_screen(page, table):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(f"{table}replay/?turn=5")
    rails = page.locator(".player-rails:visible").first
    rails.evaluate("label => (label.firstChild.textContent = 'Schienenstücke ')")
    assert rails.evaluate(
        "label => label.parentElement.scrollWidth <= label.parentElement.clientWidth"
    )
