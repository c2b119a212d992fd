from tests.trains_site.maps.places import FRANCE


def paste_towns(page):
    page.goto("/maps/new/")
    page.get_by_label("Your towns").fill(FRANCE)
    page.get_by_role("button", name="Lay out and join").click()
    page.locator("#editor[data-tool]").wait_for()


def spot_of(page, city):
    box = page.locator(".map-city", has_text=city).locator(".map-hub").bounding_box()
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


def saved(page):
    page.get_by_text("Saved", exact=True).wait_for()
    return stored_map(page)


def stored_map(page):
    game_map = page.request.get(f"{page.url}map.json").json()
    return dict(game_map["cities"]), game_map["connections"]


def test_from_pasted_towns_through_edits_to_a_game_and_a_tournament(admin_page, expect, audit):
    paste_towns(page := admin_page)
    editor = page.url
    board, (x, y) = page.locator("#map").bounding_box(), spot_of(page, "Brest")

    # The mouse drags a city, which lands where it is dropped, and renames it.
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 20, y - 60, steps=3)
    page.mouse.up()
    page.mouse.dblclick(x + 20, y - 60)
    page.keyboard.type("Armorica\n")
    assert "Brest" not in saved(page)[0]
    assert abs(complex(*spot_of(page, "Armorica")) - complex(x + 20, y - 60)) < 3

    # The keyboard adds a city and joins it to the next, and deletes and restores that.
    page.keyboard.press("a")
    page.keyboard.type("Bayonne\n")
    saved(page)
    for key in ["j", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    assert len(saved(page)[1]["Bayonne"]) == 1
    page.keyboard.press("Delete")
    assert "Bayonne" not in saved(page)[1]
    expect(page.locator("#advice")).to_contain_text("Bayonne has no connections.")
    page.keyboard.press("Control+z")
    assert "Bayonne" in saved(page)[1]
    assert page.locator("#map").bounding_box() == board
    audit(page)

    # A name that is still being typed gets into the game.
    page.get_by_label("City", exact=True).last.select_option("Paris")
    page.get_by_label("Name", exact=True).fill("Lutetia")
    page.get_by_role("button", name="Try it").click()
    page.wait_for_url("/trains/*/")
    expect(page.locator("#map")).to_contain_text("Lutetia")

    page.goto(editor)
    page.get_by_role("link", name="Run a tournament on it").click()
    page.get_by_label("Paste names").fill("Ann, Planner\nBob")
    page.get_by_role("button", name="Add these players").click()
    expect(page.locator("#players-slot")).to_contain_text("1 × Planner")
    page.get_by_label("League").check()
    page.get_by_label("Deals").fill("3")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator("#verdict")).to_contain_text("Too few games")
    expect(page.locator(".trains-map")).to_contain_text("Lutetia")
    audit(page)


def test_a_finger_places_joins_drags_and_undoes(new_page):
    page = new_page(phone=True)
    paste_towns(page)
    x, y = spot_of(page, "Brest")[0], spot_of(page, "Toulouse")[1]
    page.get_by_role("radio", name="Place").tap()
    page.touchscreen.tap(x, y)
    page.get_by_role("radio", name="Join").tap()
    page.touchscreen.tap(x, y)
    page.touchscreen.tap(*spot_of(page, "Bordeaux"))
    page.get_by_role("radio", name="white").tap()
    page.get_by_role("radio", name="3 segments").tap()
    before, connections = saved(page)
    assert connections["Bordeaux"]["City 15"] == {"white": 3}

    page.get_by_role("radio", name="Select").tap()
    touch = page.context.new_cdp_session(page)
    for kind, *rise in [("touchStart", 0), ("touchMove", 20), ("touchMove", 40), ("touchEnd",)]:
        points = [{"x": x, "y": y - each} for each in rise]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert saved(page)[0]["City 15"][1] < before["City 15"][1]
    page.get_by_role("button", name="Undo").tap()
    assert saved(page)[0] == before


def test_typing_is_saved_as_it_goes_and_is_one_step_to_undo(page, expect):
    paste_towns(page)
    before = saved(page)
    page.locator("#city").select_option("Lyon")
    page.locator("#city-name").fill("Lug")
    assert "Lug" in saved(page)[0]
    page.locator("#city-name").fill("Paris")
    expect(page.locator("#saved")).to_have_text("Not saved")
    expect(page.locator("#message")).to_contain_text("already")
    page.keyboard.type(" Sud")
    saved(page)
    page.reload()
    assert "Paris Sud" in saved(page)[0]
    for _ in range(2):  # The second has nothing to undo.
        page.locator("#map").press("Control+z")
        assert saved(page) == before

    page.locator("#city").select_option("Lyon")
    page.locator("#city-name").fill("Lug")
    saved(page)
    page.keyboard.press("Escape")
    assert saved(page) == before


def test_edits_after_a_lost_answer_are_kept(page, expect):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    paste_towns(page)
    page.route("**/edit/", lose_the_answer, times=1)
    for name in ["Ax", "Bex", "Cix", "Dax"]:
        page.locator("#map").press("a")
        page.keyboard.type(f"{name}\n")
    assert [*saved(page)[0]][14:] == ["Ax", "Bex", "Cix", "Dax"]


def test_a_tab_that_is_out_of_date_says_not_saved_or_catches_up(page, expect):
    def add_in_another_tab(name):
        token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
        fields = {"csrfmiddlewaretoken": token, "action": "city", "name": name}
        page.request.post(f"{page.url}edit/", form=fields)

    paste_towns(page)
    add_in_another_tab("Metz")
    held = []
    page.route("**/edit/", lambda route: held.append(route), times=1)
    page.locator("#map").press("a")
    page.keyboard.type("Agen\n")
    held[0].continue_()
    expect(page.locator("#message")).to_contain_text("another tab")
    expect(page.locator("#saved")).to_have_text("Not saved")
    expect(page.locator("#map")).to_contain_text("Metz")

    add_in_another_tab("Pau")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#map")).to_contain_text("Pau")
    page.locator("#map").press("a")
    assert len(saved(page)[0]) == 17


def test_a_new_city_that_is_being_typed_outlasts_a_reload(page, expect):
    paste_towns(page)
    page.locator("#city-name").fill("Metz")
    page.locator("#city-x").fill("700")
    page.reload()
    expect(page.locator("#city-name")).to_have_value("Metz")
    page.locator("#city-y").fill("60")
    page.keyboard.press("Enter")
    assert saved(page)[0]["Metz"] == [700, 60]
    page.reload()
    page.locator("#editor[data-tool]").wait_for()
    expect(page.locator("#city-name")).to_be_empty()
