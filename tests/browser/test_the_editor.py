"""The workshop's page, as a beginner uses it. Tic-Tac-Toe stands for any exercise."""

import pytest

PATH = "/workshop/tic-tac-toe/"
FIRST_FREE = 'def move(board, mark):\n    return board.index("")\n'
CRASHES = 'def move(board, mark):\n    return bord.index("")\n'


def text_in(page):
    return page.locator("#source").input_value()


def write(page, text):
    page.locator(".ace_content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def upload(page, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Upload").click()
    chooser.value.set_files({"name": "bot.py", "mimeType": "text/plain", "buffer": text.encode()})


@pytest.fixture
def page(page):
    page.goto(PATH)
    return page


def test_from_an_error_to_a_goal_and_its_hints(page, expect, audit):
    write(page, CRASHES)
    page.locator(".ace_scroller").evaluate("lines => lines.scrollBy(0, 8)")  # As a browser may.
    first = [page.locator(each).first.bounding_box() for each in (".ace_gutter-cell", ".ace_line")]
    assert first[0]["y"] == first[1]["y"]
    page.keyboard.press("Control+Enter")
    # The first run may build the sandbox.
    expect(page.locator(".problem")).to_contain_text("Line 2", timeout=180_000)
    expect(page.locator(".faulty-line")).to_be_visible()
    audit(page)

    page.get_by_role("button", name="Go to line 2").click()
    page.keyboard.type(" ")
    expect(page.locator("#outdated")).to_be_visible()
    expect(page.locator(".faulty-line")).to_have_count(0)
    expect(page.locator(".outdated-line")).to_be_visible()

    write(page, FIRST_FREE)
    page.get_by_role("button", name="Run").dblclick()
    expect(page.locator("#announcer")).to_contain_text("Version 2: 1 of 4 goals")
    expect(page.locator(".celebration")).to_have_count(1)
    expect(page.locator("#outdated")).to_be_hidden()
    expect(page.locator("#goal-wins .evidence")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == page.viewport_size["height"]

    page.get_by_role("button", name="Show a hint").dblclick()
    expect(page.locator(".given-hint")).to_be_focused()
    assert "Model answer" not in page.content()
    audit(page)

    page.get_by_role("radio", name="Versions").check()
    page.locator("#version-2 summary").click()
    expect(page.locator("#version-2 del")).to_contain_text("bord.index")
    audit(page)
    page.get_by_role("button", name="Restore version 1").click()
    expect(page.locator(".faulty-line")).to_be_visible()
    assert text_in(page) == CRASHES


def test_undo_survives_an_upload_a_restore_and_leaving_the_page(page, expect):
    starter, source = text_in(page), page.locator("#source")
    upload(page, FIRST_FREE)
    expect(source).to_have_value(FIRST_FREE)
    page.get_by_role("radio", name="Versions").check()
    page.get_by_role("button", name="Restore the starter").click()
    expect(source).to_have_value(starter)
    page.get_by_role("link", name="History").click()
    page.wait_for_url("/history/")
    page.goto(PATH)
    page.locator(".ace_content").click()
    page.keyboard.press("Control+z")
    assert text_in(page) == FIRST_FREE
    expect(page.locator("#kept")).to_have_text("Typing kept")
    expect(page.locator("#draft-notice")).to_be_hidden()


@pytest.mark.parametrize("indent", ["\t", "  "])
def test_tab_indents_as_the_file_does(page, expect, indent):
    text = FIRST_FREE.replace("    ", indent)
    upload(page, text)
    expect(page.locator("#source")).to_have_value(text)
    page.keyboard.press("Control+End")
    page.keyboard.press("Tab")
    assert text_in(page) == text + indent


def test_only_tab_takes_a_completion_and_no_key_loads_a_script(page, expect):
    loaded = []
    page.on("request", lambda request: request.resource_type == "script" and loaded.append(request))
    write(page, "#")
    for key in ["F1", "Control+l", "Control+,", "Alt+e", "Enter"]:
        page.keyboard.press(key)
    for key in ["Enter", "Tab"]:
        page.keyboard.type("boa")
        expect(page.locator(".ace_autocomplete")).to_be_visible()
        page.keyboard.press(key)
    assert text_in(page) == "#\nboa\nboard"
    page.keyboard.type(" bo")
    expect(page.locator(".ace_autocomplete")).to_be_visible()
    # On a slow computer, a letter and Tab arrive before the list has caught up.
    page.locator(".program .ace_text-input").evaluate("""(input) => {
      document.execCommand("insertText", false, "a");
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Tab", keyCode: 9 }));
    }""")
    assert text_in(page) == "#\nboa\nboard board"
    assert loaded == []


def test_a_stale_tab_says_where_the_newer_work_is(page, expect):
    newer = page.context.new_page()
    newer.goto(PATH)
    write(newer, FIRST_FREE)
    expect(newer.locator("#kept")).to_have_text("Typing kept")
    write(page, "# Older")
    expect(page.locator("#draft-notice")).to_contain_text("version 1")
    page.get_by_role("radio", name="Versions").check()
    page.route("**/restore/", lambda route: route.fetch() and route.abort(), times=1)
    page.get_by_role("button", name="Restore version 1").click()  # Its first answer is lost.
    expect(page.locator("#source")).to_have_value(FIRST_FREE)


def test_unsent_text_comes_back_and_does_not_bury_newer_work(page, new_page, expect):
    page.route("**/draft/", lambda route: route.abort())
    write(page, "# Unsent")
    device = new_page(storage_state={"cookies": page.context.cookies()})
    device.goto(PATH)
    write(device, FIRST_FREE)
    expect(device.locator("#kept")).to_have_text("Typing kept")
    again = page.context.new_page()
    again.goto(PATH)
    expect(again.locator("#draft-notice")).to_contain_text("version 1")
    assert text_in(again) == "# Unsent"


def test_the_warning_about_the_server_covers_nothing(page, expect):
    page.route("**/draft/", lambda route: route.abort())
    write(page, FIRST_FREE)
    expect(page.locator("#trouble")).to_contain_text("not answering")
    warning, bench = (page.locator(each).bounding_box() for each in ["#trouble", ".workbench"])
    assert warning["y"] + warning["height"] <= bench["y"]
    expect(page.get_by_role("button", name="Run")).to_be_in_viewport(ratio=1)


def test_a_touch_screen_can_paste_without_the_clipboard_api(new_page):
    page = new_page(phone=True)
    page.add_init_script("delete Navigator.prototype.clipboard")  # As over plain HTTP.
    page.goto(PATH)
    starter = text_in(page)
    page.get_by_label("Paste here").fill("a = 1\nb = 2\n")
    assert text_in(page) == "a = 1\nb = 2\n" + starter


def test_it_works_without_scripts(new_page, expect):
    page = new_page(java_script_enabled=False)
    page.goto(PATH)
    page.locator("#source").fill(FIRST_FREE)
    with page.expect_navigation():  # A page that is half loaded has no link yet.
        page.get_by_role("button", name="Run").click()
    while page.get_by_role("link", name="Refresh").count():
        with page.expect_navigation():
            page.get_by_role("link", name="Refresh").click()
    page.get_by_role("button", name="Show a hint").click()
    expect(page.locator("#goal-wins .given-hint")).to_be_visible()
    page.get_by_role("radio", name="Reference").check()
    expect(page.get_by_role("heading", name="In the editor")).to_be_visible()


@pytest.mark.parametrize("slug", ["kata", "bulls-and-cows", "trains"])
def test_axe_finds_nothing_in_the_other_exercises(new_page, audit, slug):
    page = new_page()
    page.goto(f"/workshop/{slug}/")
    page.locator(".desk .primary").click()
    page.locator(".outcome:visible").wait_for(timeout=180_000)
    audit(page)
    page.get_by_role("radio", name="Reference").check()
    audit(page)


def test_axe_finds_nothing_in_the_list_of_exercises(page, audit):
    page.get_by_role("link", name="Write a bot").click()
    page.wait_for_url("/workshop/")
    audit(page)
