"""No board or control moves under the pointer while a game goes on."""

from django.template.loader import render_to_string

from games.classrooms.activities import activity_of
from games.classrooms.activity import Alert
from games.classrooms.models import Room

WIDTHS = [320, 1280]  # The tour of every page watches the board at the other widths.
LONG_NAME = "Wilhelmina Wollstonecraf"
PLACES = """(selectors) => selectors.map((selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [selector, ...[x + scrollX, y + scrollY, width, height].map(Math.round)];
})"""


def places(page, *selectors):
    found = {}
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 720})
        found[width] = page.evaluate(PLACES, selectors)
    return found


def test_a_game_and_its_review(page, expect):
    page.goto("/tic-tac-toe/")
    page.get_by_label("Your name").fill("Al")
    page.get_by_label("Second player").fill(LONG_NAME)
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#undo")).to_be_visible()
    controls = ".board", "#undo", "#resign, #open-review", "#values, #rematch", "summary"
    at_first = places(page, *controls)
    page.locator("#values").click()
    expect(page.locator(".value")).to_have_count(9)
    for key, text in zip(
        "114258",
        ["’s turn (O)", "is taken", "Al’s turn", "’s turn (O)", "Al’s turn", "’s turn (O)"],
        strict=True,
    ):
        page.keyboard.press(key)
        expect(page.locator("#game")).to_contain_text(text)
        assert places(page, *controls) == at_first
    page.keyboard.press("6")
    expect(page.get_by_role("heading", level=1)).to_contain_text("wins!")
    assert places(page, *controls) == at_first

    page.get_by_role("link", name="Review").click()
    expect(page.locator("#step-1")).to_be_visible()
    controls = ".board", "#step-on", "#step-6", "#review p a"
    at_first = places(page, *controls)
    for number in (1, 2, 6):
        page.locator(f"#step-{number}").click()
        expect(page.locator(f"#step-{number}")).to_have_attribute("aria-current", "step")
        assert places(page, *controls) == at_first


def test_a_students_page(page, running_site, rf, monkeypatch):
    teacher = running_site.admin()
    url = teacher.post("/classrooms/new/", game="tic-tac-toe").path
    teacher.post(f"{url}start/")
    room = Room(
        code=url.split("/")[2], activity_slug="tic-tac-toe", round_number=1, is_playing=True
    )
    page.goto(room.join_url)
    page.get_by_label("Your nickname").fill(LONG_NAME)
    page.get_by_role("button", name="Join the class").click()
    page.locator("#resign").wait_for()
    playing = places(page, ".board", "#resign")
    # The warnings are put into the page, because they take 45 seconds to come by themselves.
    page.route("**/join/**", lambda unanswered: None)
    monkeypatch.setattr(Room, "assignments", None)  # The room is in the server's database.
    request = rf.get("/")
    request.visitor = "any"
    for alert in (Alert("move-soon"), Alert("may-claim")):
        context = {"room": room, "student": LONG_NAME, "alert": alert, "csrf_token": "any"}
        context["activity"] = activity_of(room)
        banner = render_to_string("classrooms/banner.html", context, request)
        page.locator("#banner").evaluate("(old, html) => { old.outerHTML = html; }", banner)
        assert places(page, ".board", "#resign") == playing

    page.goto("about:blank")  # Or the page would reload itself at the end, during our own load.
    page.unroute_all(behavior="ignoreErrors")
    teacher.post(f"{url}end/")
    page.goto(room.join_url)
    assert places(page, ".board") == {width: found[:1] for width, found in playing.items()}
