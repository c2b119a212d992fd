from tests.servers import wait_for

MIDDLE_OF = """index => {
  const rail = document.querySelector(`[data-connection="${index}"] .map-rail`);
  const { x, y } = rail.getPointAtLength(rail.getTotalLength() / 2).matrixTransform(rail.getScreenCTM());
  return [x, y];
}"""  # noqa: E501
SMALLEST_NAME = """Math.min(...[...document.querySelectorAll(".map-name")].map(
  name => name.getAttribute("font-size") * name.getScreenCTM().a))"""
COUNT_FLIGHTS = """() => {
  window.flights = 0;
  new MutationObserver(changes => (flights += changes.flatMap(each => [...each.addedNodes]).length))
    .observe(document.querySelector(".trains-table"), { childList: true });
}"""
COVERED_NAMES = """[...document.querySelectorAll(".map-name")].filter((name) => {
  const { x, y, width, height } = name.getBBox();
  return [...document.querySelectorAll(".goal-pin")].some((pin) => {
    const { e, f } = pin.transform.baseVal[0].matrix;
    return Math.hypot(Math.max(x - e, e - x - width, 0), Math.max(y - f, f - y - height, 0)) < 10;
  });
}).map((name) => name.textContent)"""
FIRST_MOVE = "document.querySelector('[data-move]')?.dataset.move"


def version(page):
    return page.locator("#game").get_attribute("data-topics")


def play_to_the_end(page, take, draw):
    """Takes the first connection on offer, or else draws."""
    while not page.evaluate("document.querySelector('#game.over') !== null"):
        before = version(page)
        move = page.evaluate(FIRST_MOVE)
        take(move) if move else draw()
        page.locator(f'#game:not([data-topics="{before}"])').wait_for(state="attached")


def test_a_whole_game_by_touch_on_a_phone(new_page, expect, audit):
    phone = new_page(phone=True)
    phone.goto("/")
    phone.get_by_role("button", name="Play two bots").tap()
    expect(phone.locator(".goal-arc")).to_have_count(5)
    assert phone.evaluate(COVERED_NAMES) == []
    phone.locator("#hint").tap()
    phone.locator(".hinted").wait_for()
    for star in phone.locator("[data-marked] .map-mark").all():
        expect(star).to_be_in_viewport()
    for tick in phone.locator("#pick [checked]").all():
        tick.uncheck()
    for goal in (0, 1, 2):
        phone.locator("label.goal").nth(goal).tap()
    expect(phone.locator("#pick :checked")).to_have_count(2)
    audit(phone)
    phone.locator("#keep").tap()
    expect(phone.locator(".goal-arc")).to_have_count(2)

    # The map fills the screen, with names that can be read. No notice moves it, or hides the bar.
    frame = phone.locator("#map").bounding_box()
    assert frame["height"] > 0.6 * phone.viewport_size["height"]
    assert phone.evaluate(SMALLEST_NAME) >= 11
    phone.locator("#hint").tap()
    expect(phone.locator(".table-notice:visible")).to_have_count(2)
    assert phone.locator("#map").bounding_box() == frame
    phone.locator("#resign").scroll_into_view_if_needed()
    for part in (".hand", "#draw", ".hinted"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Whole map").tap()
    phone.keyboard.press("Escape")  # One tap would take a connection that the hint has selected.

    def take(index):
        spot = phone.evaluate(MIDDLE_OF, index)
        phone.touchscreen.tap(*spot)
        expect(phone.locator("#price")).to_contain_text("Tap it again")
        phone.touchscreen.tap(*spot)

    def draw():
        phone.touchscreen.tap(button["x"] + 9, button["y"] + 9)
        phone.wait_for_timeout(300)  # Sooner, the next tap would be half of a double tap.

    button = phone.locator("#draw").bounding_box()
    play_to_the_end(phone, take, draw)
    expect(phone.locator('[data-owner="0"]').first).to_be_visible()
    phone.get_by_role("button", name="Segments").first.tap()
    expect(phone.locator("[data-highlighted]").first).to_be_visible()
    audit(phone)
    phone.get_by_role("link", name="Replay").tap()
    expect(phone.locator(".player")).to_have_count(3)


def test_a_whole_game_by_keyboard(page, expect, audit):
    page.goto("/trains/")
    audit(page)
    page.get_by_label("Your name").press("Enter")
    expect(page.locator(".goal-arc")).to_have_count(5)
    page.keyboard.press("h")
    expect(page.locator("#announcer")).to_contain_text("cheap to join")
    page.locator("#keep").press("Enter")
    expect(page.locator("#announcer")).to_contain_text(
        "Planner chooses two destinations. Your turn"
    )
    expect(page.locator("#draw")).to_be_focused()
    audit(page)

    page.evaluate(COUNT_FLIGHTS)
    page.keyboard.press("d")
    expect(page.locator(".drawn").first).to_be_visible()
    assert page.evaluate("flights") == 0  # The motion is reduced.

    while not page.locator('[data-owner="0"]').count():
        page.keyboard.press("h")
        page.locator(".hinted").wait_for()
        before = version(page)
        page.keyboard.press("t" if page.locator("#take-hint").count() else "d")
        page.locator(f'#game:not([data-topics="{before}"])').wait_for(state="attached")

    page.emulate_media(reduced_motion="no-preference")
    play_to_the_end(
        page,
        lambda index: page.locator(f"#move-{index}").press("Enter"),
        lambda: page.keyboard.press("d"),
    )
    expect(page.locator("#scores")).to_be_focused()
    assert page.evaluate("flights") > 20
    expect(page.locator("[data-part][aria-pressed=true]")).to_be_visible()
    page.locator("[data-part]:not(.uncounted)").first.press("Enter")
    totals = [int(total.replace("−", "-")) for total in page.locator(".total").all_inner_texts()]
    scores = page.request.get(f"{page.url}state.json").json()["scores"]
    assert totals == sorted(scores.values(), reverse=True)
    page.get_by_role("button", name="Play again").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Keep two destinations")


def test_two_friends_play_a_whole_game_while_a_third_watches(new_page, expect, audit):
    ann, bob, watcher = new_page(), new_page(phone=True), new_page()
    ann.goto("/trains/?opponent=friend")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_role("button", name="Deal the cards").click()
    link = ann.get_by_label("The link", exact=True).input_value()
    audit(ann)
    for page in (watcher, bob):
        page.goto(link)
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Join the game").tap()
    for page in (ann, bob):
        page.locator("#keep-0").check()
        page.locator("#keep-1").check()
        page.locator("#keep").click()
    expect(watcher.get_by_role("heading", level=1)).to_have_text("Ann’s turn")

    watcher.emulate_media(reduced_motion="no-preference")
    watcher.evaluate("void (window.setInterval = () => -1)")  # Holds the final count.

    # Each page presses its own buttons as soon as it is told that it is its turn.
    for page in (ann, bob):
        page.evaluate("""() => setInterval(() => {
            const turn = document.querySelector("#game.play:not([aria-busy])");
            (turn?.querySelector("[data-move]") ?? turn?.querySelector("#draw"))?.click();
        }, 10)""")
    expect(watcher.locator(".scores > li")).to_have_count(2, timeout=120_000)
    expect(watcher.locator(".hand, .goal")).to_have_count(0)
    owned = watcher.locator("[data-owner]").count()
    assert owned > 10
    for page in (ann, bob):
        expect(page.locator("[data-owner]")).to_have_count(owned)

    # The news of a rematch disturbs neither the count nor the part that is shown.
    expect(watcher.locator(".counting")).to_be_visible()
    bob.get_by_role("button", name="Segments").first.tap()
    highlighted = bob.locator("[data-highlighted]").count()
    ann.get_by_role("button", name="Play again").click()
    for page in (watcher, bob):
        expect(page.get_by_role("link", name="Go to the rematch")).to_be_visible()
    expect(bob.locator("[data-part][aria-pressed=true]")).to_have_count(1)
    expect(bob.locator("[data-highlighted]")).to_have_count(highlighted)
    expect(watcher.locator(".counting .total")).to_have_text(["0", "0"])
    bob.get_by_role("link", name="Go to the rematch").tap()
    expect(bob.get_by_role("heading", level=1)).to_have_text("Keep two destinations")


def test_the_map_zooms_and_pans_and_a_drag_selects_nothing(page, expect):
    page.goto("/")
    page.get_by_role("button", name="Play two bots").click()
    expect(page.locator(".goal-arc")).to_have_count(5)
    whole = page.locator("[data-city='0']").bounding_box()
    page.get_by_role("button", name="Zoom in").click()
    for key in "+-":
        before = page.locator("[data-city='0']").bounding_box()["width"]
        page.keyboard.press(key)
        assert (page.locator("[data-city='0']").bounding_box()["width"] > before) == (key == "+")
    zoomed = page.locator("[data-city='0']").bounding_box()
    page.mouse.move(400, 380)
    page.mouse.down()
    page.mouse.move(450, 380, steps=2)
    page.mouse.up()
    assert round(zoomed["width"] / whole["width"], 1) == 1.5
    assert round(page.locator("[data-city='0']").bounding_box()["x"] - zoomed["x"]) == 50
    expect(page.locator("[data-selected], #pick :checked")).to_have_count(0)

    page.get_by_role("button", name="Whole map").click()
    expect(page.locator("#map .zoomed")).to_have_count(0)
    page.set_viewport_size({"width": 360, "height": 740})  # The names must stay readable.
    expect(page.locator("#map .zoomed")).to_have_count(1)


def test_a_game_is_played_without_javascript(new_page, expect):
    page = new_page(java_script_enabled=False)
    page.goto("/")
    page.get_by_role("button", name="Play two bots").click()
    page.get_by_role("link", name="Hint").click()
    page.locator("#keep").click()
    while not page.locator("[data-move]").count():
        with page.expect_navigation():
            page.locator("#draw").click()
    page.locator("[data-move]").first.click()
    expect(page.locator('[data-owner="0"]')).to_have_count(1)


def test_two_fingers_zoom_the_map_and_not_the_page(new_page, expect):
    phone = new_page(phone=True)
    phone.goto("/")
    phone.get_by_role("button", name="Play two bots").tap()
    expect(phone.locator(".goal-arc")).to_have_count(5)
    city, frame = phone.locator("[data-city='0']"), phone.locator("#map").bounding_box()
    whole = city.bounding_box()
    x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
    devtools = phone.context.new_cdp_session(phone)
    for step, gaps in [("Start", [-40, 40]), ("Move", [-60, 60]), ("Move", [-80, 80]), ("End", [])]:
        fingers = [{"x": x + gap, "y": y} for gap in gaps]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": fingers})
    wait_for(lambda: round(city.bounding_box()["width"] / whole["width"], 1) == 2)
    assert phone.evaluate("visualViewport.scale") == 1
    expect(phone.locator("[data-selected], #pick :checked")).to_have_count(0)
