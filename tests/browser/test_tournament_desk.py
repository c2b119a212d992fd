import json
import re

from games.trains.sample import FOLDER
from tests.servers import wait_for
from tests.trains_site.tournaments.inputs import TWO_CITIES, sample_files, xmanager

BROKEN = b'[["Ann", "Hold-10"],\n ["Bob", "Buy-Now"],\n ["Cy", "Cheat"],\n]'
DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def choose(page, field, file):
    page.get_by_label(field, exact=True).set_input_files(file)


def as_file(data, name="class.json"):
    return {"name": name, "mimeType": "text/plain", "buffer": data}


def played(page):
    """The players of the run that Run has started."""
    page.wait_for_url(lambda url: "/new/" not in url)
    return page.request.get(f"{page.url}inputs/players.json").json()


def run(page):
    page.get_by_role("button", name="Run", exact=True).click()


def test_from_a_broken_file_through_its_fix_to_an_ejection(admin_page, expect, audit):
    page = admin_page
    page.get_by_role("link", name="Run a tournament").click()
    choose(page, "Map", FOLDER / "cards.json")
    choose(page, "Cards", FOLDER / "map.json")
    choose(page, "Players", as_file(BROKEN))
    expect(page.locator("#map-slot")).to_contain_text("190 destinations")
    expect(page.locator(".problems")).to_contain_text("line 3, column 17")
    audit(page)

    page.get_by_label("Mend it here").focus()
    page.keyboard.press("Delete")  # The stray comma is selected already.
    page.get_by_role("button", name="Check again").click()
    expect(page.locator("#players-slot")).to_contain_text("1 × Cheat")
    audit(page)
    run(page)

    expect(page.get_by_role("heading", name="Winners", exact=True)).to_be_visible()
    expect(page.locator("#cheaters")).to_contain_text("Cy made an illegal move")
    mended = sample_files(players=BROKEN.replace(b",\n]", b"]"))
    assert page.request.get(f"{page.url}result.json").body() == xmanager(mended)
    audit(page)
    page.get_by_role("link", name="Watch it").click()
    expect(page.locator("#sentence")).to_contain_text("Cy made an illegal move")


def test_what_if_the_winner_cheats(admin_page, expect):
    page = admin_page
    page.goto("/tournaments/new/")
    page.get_by_role("link", name="Start from the sample").click()
    page.get_by_label("Strategy of Minh").select_option("Cheat")
    expect(page.locator("#players-slot")).to_contain_text("5 × Cheat")
    run(page)
    expect(page.locator("#cheaters")).to_contain_text("Minh")


def test_dropped_files_and_edits_outlive_a_reload(admin_page, expect):
    page = admin_page
    page.goto("/tournaments/new/")
    page.evaluate(DROP, [[file.name, file.read_text()] for file in FOLDER.glob("*.json")])
    expect(page.locator("#lineup")).to_contain_text("30 players")
    page.get_by_label("Paste names").fill("Ann\nBob\nCy")
    page.get_by_role("button", name="Replace everyone").click()
    page.get_by_label("Move Cy up").click()
    expect(page.get_by_label("Name of player 2")).to_have_value("Cy")
    expect(page.get_by_label("Move Cy up")).to_be_focused()
    page.reload()
    expect(page.get_by_label("Name of player 2")).to_have_value("Cy")
    expect(page.locator(".slot.empty")).to_have_count(0)


def test_a_draft_outlives_back_a_reload_and_signing_in_again(admin_page, expect, sign_in):
    page = admin_page
    page.goto("/tournaments/new/")
    choose(page, "Map", FOLDER / "map.json")
    expect(page.locator("#map-slot")).to_contain_text("190 destinations")
    page.get_by_label("Title").fill("Spring cup")
    expect(page.locator("[data-saved]")).to_have_text("Saved")
    page.get_by_role("link", name="Past runs").click()
    with page.expect_response(lambda response: "?draft=" in response.url):
        page.go_back()
    page.wait_for_load_state("networkidle")
    expect(page.get_by_label("Title")).to_have_value("Spring cup")
    page.evaluate(DROP, [["players.json", (FOLDER / "players.json").read_text()]])
    expect(page.locator("#lineup")).to_contain_text("30 players")

    page.get_by_label("Paste names").fill("Half typed")
    expect(page.locator("[data-saved]")).to_have_text("Saved")
    page.reload()
    expect(page.get_by_label("Paste names")).to_have_value("Half typed")

    page.context.clear_cookies(name=re.compile("sessionid"))
    page.get_by_label("Title").fill("Summer cup")
    page.get_by_label("Strategy of Amara").select_option("Planner")
    with page.context.expect_page() as tab:
        page.get_by_role("link", name="Sign in again").click()
    sign_in(tab.value)
    expect(page.locator("[data-saved]")).to_have_text("Saved")
    page.context.clear_cookies(name=re.compile("sessionid"))
    run(page)
    sign_in(page)
    expect(page.get_by_label("Strategy of Amara")).to_have_value("Planner")
    expect(page.locator("#map-slot")).to_contain_text("190 destinations")
    expect(page.get_by_label("Title")).to_have_value("Summer cup")


def test_the_desk_fits_every_width_and_shows_what_stops_a_game(admin_page, expect):
    page = admin_page
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("/tournaments/new/")
    players = [[letter * 50, "Hold-10"] for letter in "WMX"]
    files = [["m" * 50, json.dumps(TWO_CITIES)], ["p" * 50, json.dumps(players)]]
    page.evaluate(DROP, files)
    warning = page.get_by_text("These players need").first.bounding_box()
    assert warning["y"] + warning["height"] < page.locator(".run-bar").bounding_box()["y"]
    for width in [320, 390, 430, 768, 1280, 1920]:
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator(".lineup select").first.bounding_box()["width"] >= 100
        assert page.get_by_label("Name of player 1").bounding_box()["width"] >= 150
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_finding_a_player_in_the_standings(page, expect, audit):
    page.goto("/tournaments/sample/")
    page.get_by_role("link", name="Standings", exact=True).click()
    audit(page)
    page.get_by_label("Name or strategy").press_sequentially("wanj")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("link", name="Wanjiru").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Wanjiru")
    audit(page)


def test_a_run_with_no_worker_is_cancelled_renamed_and_deleted(
    site, new_page, sign_in, expect, audit
):
    site.serve("--no-worker")
    page = new_page(site=site)
    page.goto("/tournaments/new/sample/")
    sign_in(page)
    run(page)
    expect(page.locator("#progress")).to_contain_text("waiting for a worker")
    audit(page)
    page.get_by_role("button", name="Cancel the run").click()
    page.get_by_role("link", name="Rename").click()
    page.get_by_label("Title").fill("Spring cup")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Spring cup")
    audit(page)
    page.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Delete it").click()
    expect(page.locator("#runs")).not_to_contain_text("Spring cup")


def test_edits_made_while_a_preview_is_on_its_way_are_kept(admin_page, expect):
    page, held = admin_page, []
    page.goto("/tournaments/new/")
    page.get_by_role("link", name="Start from the sample").click()
    page.route("**/?preview", lambda route: held.append(route), times=1)
    page.get_by_label("Strategy of Amara").select_option("Planner")
    page.get_by_label("Strategy of Bjorn").select_option("Planner")
    page.get_by_label("Name of player 3", exact=True).fill("Half typed")
    wait_for(lambda: page.evaluate("true") and held)  # Routes are served during a call.
    held[0].continue_()
    expect(page.locator("#players-slot")).to_contain_text("2 × Planner")
    expect(page.get_by_label("Name of player 3", exact=True)).to_have_value("Half typed")


def test_an_error_comes_into_view(admin_page, expect):
    page = admin_page
    page.goto("/tournaments/new/")
    page.get_by_role("link", name="Start from the sample").click()
    page.get_by_label("Paste names").fill("Amara")
    page.get_by_role("button", name="Add these players").click()
    expect(page.get_by_text("Two players are called").first).to_be_in_viewport()


def test_edits_on_a_slow_link_all_count_in_order(admin_page):
    page, held = admin_page, []
    page.goto("/tournaments/new/sample/")
    page.route("**/?preview", lambda route: held.append(route), times=1)
    page.get_by_label("Remove Tariq").click()
    page.get_by_label("Strategy of Bjorn").select_option("Cheat")
    page.get_by_label("Move Farah up").click(click_count=3)
    run(page)
    wait_for(lambda: page.evaluate("true") and held)
    held[0].continue_()
    players = played(page)
    assert players[1:4] == [["Bjorn", "Cheat"], ["Farah", "Hold-10"], ["Chen", "Hold-10"]]
    assert "Tariq" not in dict(players)


def test_the_mend_box_leaves_the_focus_alone(admin_page, expect):
    page = admin_page
    page.goto("/tournaments/new/sample/")
    choose(page, "Cards", as_file(b'["red", "red", "red",]'))
    expect(page.get_by_label("Mend it here")).to_be_focused()
    page.get_by_label("Name of player 1", exact=True).fill("Al")
    page.get_by_label("Name of player 2", exact=True).click()
    expect(page.locator("#players-slot")).to_contain_text("players edited here")
    expect(page.locator(".htmx-settling")).to_have_count(0)
    expect(page.get_by_label("Name of player 2", exact=True)).to_be_focused()


def test_what_is_on_the_screen_runs_after_the_network_was_cut(admin_page, expect):
    page = admin_page
    page.goto("/tournaments/new/sample/")
    page.context.set_offline(True)
    choose(page, "Players", as_file(b'[["Ann", "Hold-10"], ["Bob", "Cheat"]]'))
    expect(page.locator("#trouble")).to_contain_text("not answering")
    page.context.set_offline(False)
    expect(page.locator("#lineup")).to_contain_text("2 players")
    run(page)
    assert played(page) == [["Ann", "Hold-10"], ["Bob", "Cheat"]]


def test_a_spreadsheet_in_doubt_is_asked_about(admin_page, expect, audit):
    page = admin_page
    page.goto("/tournaments/new/sample/")
    choose(page, "Players", as_file(b"7a;Ann;Cheat\n7b;Bob;Planner\n", "class.csv"))
    expect(page.get_by_text("Which columns hold")).to_be_in_viewport()
    audit(page)
    page.get_by_label("Move Bjorn up").click()
    expect(page.get_by_label("Name of player 1", exact=True)).to_have_value("Bjorn")
    expect(page.locator(".htmx-settling")).to_have_count(0)
    expect(page.get_by_label("Move Bjorn up")).to_be_focused()
    page.get_by_label("What column 1 holds").select_option("")
    page.get_by_label("What column 2 holds").select_option("name")
    page.get_by_role("button", name="Replace everyone").click()
    run(page)
    assert played(page) == [["Ann", "Cheat"], ["Bob", "Planner"]]
