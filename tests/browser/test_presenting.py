import re

from tests.browser.slow_link import slow_link
from tests.trains_site.tournaments.inputs import finishes, sample_files
from tests.trains_site.tournaments.knockout.test_seeing_a_big_map import BIG_MAP

FITS = "document.documentElement.scrollHeight <= innerHeight"
NAMES_ARE_WHOLE = """[...document.querySelectorAll(".slide-name, .standings tbody th")].every(
    (name) => name.scrollWidth <= name.clientWidth + 1
        && name.getBoundingClientRect().right <= document.documentElement.clientWidth)"""


def open_sample(page, running_site):
    page.goto(running_site.visitor().get("/tournaments/sample/").path + "present/")


def test_a_teacher_presents_the_sample_from_the_keyboard(page, running_site, expect):
    open_sample(page, running_site)
    onward = page.locator("#onward")
    for label in ["Start round 1", "Reveal", "Next"]:
        expect(onward).to_contain_text(label)
        assert page.evaluate(FITS)
        page.keyboard.press("Space")
    expect(page.locator(".claim-cross")).to_be_visible()
    assert page.evaluate(FITS)
    page.get_by_role("link", name="Round 1, table").click()
    expect(page.locator("#sentence")).to_contain_text("illegal move")
    page.get_by_role("link", name="Back to the presentation").click()
    expect(page.locator(".claim-cross")).to_be_visible()

    page.clock.install()
    for key in ["s", "Space", "Space"]:
        page.keyboard.press(key)
    expect(onward).to_contain_text("Skip ahead")
    page.keyboard.press("p")
    scores, owned = page.locator("#scoreboard b"), page.locator("[data-owner]")
    page.clock.run_for(5000)
    expect(scores).to_have_text(["0"] * 4)
    expect(owned).to_have_count(0)
    page.keyboard.press("p")
    page.clock.run_for(5000)
    expect(scores.first).not_to_have_text("0")
    expect(owned).not_to_have_count(0)
    page.keyboard.press("Space")
    expect(page.locator("#final-label")).to_have_text("Scoring")
    expect(page.locator(".is-winner")).to_have_count(0)
    page.keyboard.press("Space")
    winner = page.locator(".is-winner .slide-name").inner_text()
    assert page.evaluate(FITS)
    page.keyboard.press("Space")
    expect(page.locator(".podium-1 .slide-name")).to_have_text(winner)
    assert page.evaluate(FITS)
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


def test_full_screen_lasts_from_slide_to_slide(page, running_site, expect):
    open_sample(page, running_site)
    page.get_by_role("button", name="Full screen").click()
    expect(page.get_by_role("button", name="Exit full screen")).to_be_visible()
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    assert page.evaluate("document.fullscreenElement !== null")


def test_keys_pressed_while_a_slide_is_on_its_way_each_count_once(page, running_site, expect):
    open_sample(page, running_site)
    asked = []
    page.on("request", lambda request: asked.extend(re.findall(r"slide=(\d)", request.url)))
    with slow_link(page, re.compile("slide=1")):
        for key in ["Space", "PageDown", "Space", "ArrowLeft", "Space", "s"]:
            page.keyboard.press(key)
    expect(page.locator("#onward")).to_contain_text("On to round 2")
    assert "".join(asked) == "123234"


def test_long_names_and_titles_are_shown_whole(page, running_site):
    names = ["Alexandra Williams", "Alexandra Williamson"]
    names += [f"Maximiliana Featherstonehaugh-Cholmondeley Smith{n:02}" for n in range(38)]
    strategies = ["Buy-Now"] * 24 + ["Cheat", "player-bad-win"] * 4 + ["player-bad-end"] * 8
    files = sample_files(
        players=[*zip(names, strategies, strict=True)], cards=["red", "blue", "green", "white"] * 8
    )
    admin = running_site.admin()
    path = admin.post("/tournaments/new/", title="Winter Championship " * 5, **files).path
    finishes(admin, path)
    for address in ["standings/", *(f"present/?slide={slide}" for slide in (0, 1, 2, 3, 7, 8))]:
        page.goto(path + address)
        for width, height in [(320, 640), (390, 844), (768, 1024), (1920, 1080), (1280, 720)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(NAMES_ARE_WHOLE), (address, width)
            if width >= 1280 and "present" in address:
                assert page.evaluate(FITS), (address, width)


def test_a_double_click_goes_on_by_one_slide(page, running_site):
    open_sample(page, running_site)
    # A quick server answers between the two clicks. They are sent from the page, since on a
    # busy machine ours would come too far apart to be a double click.
    is_loading = page.evaluate("""async () => {
        const [first, second] = [1, 2].map(
            (detail) => new MouseEvent("click", { detail, bubbles: true, cancelable: true }));
        const settled = new Promise((done) => document.addEventListener("htmx:afterSettle", done));
        document.getElementById("onward").dispatchEvent(first);
        await settled;
        document.getElementById("onward").dispatchEvent(second);
        return document.querySelector(".htmx-request") !== null;
    }""")
    assert not is_loading
    assert "slide=1" in page.url


def test_a_cheaters_cross_can_be_seen_on_a_map_that_a_worker_draws(page, running_site):
    admin = running_site.admin()
    files = sample_files(map=BIG_MAP, players=[["Ann", "Buy-Now"], ["Bob", "Cheat"]])
    path = admin.post("/tournaments/new/", **files).path
    finishes(admin, path)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"{path}present/?slide=3")
    page.wait_for_function(
        "() => document.querySelector('.claim-cross')?.getBoundingClientRect().width > 30"
    )
