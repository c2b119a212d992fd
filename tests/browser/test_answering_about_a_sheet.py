def test_a_file_is_chosen_once_and_asked_about_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/maps/new/")
    towns = "miejscowość;wsp_x;wsp_y\nŁęgowo;54,2;18,6\nŚwierże;51,2;23,7\nŻabnica;49,6;19,2"
    file = {"name": "miasta.csv", "mimeType": "text/csv", "buffer": towns.encode("cp1250")}
    page.get_by_label("Or a spreadsheet").set_input_files(file)
    send = page.get_by_role("button", name="Lay out and join")
    send.click()
    page.get_by_label("Łęgowo, Świerże").check()
    send.click()
    page.get_by_label("What column 2 holds").select_option("Latitude")
    page.get_by_label("What column 3 holds").select_option("Longitude")
    send.click()
    page.wait_for_url(lambda url: "/new/" not in url)
    cities = dict(page.request.get(f"{page.url}map.json").json()["cities"])
    assert min(cities, key=lambda name: cities[name][1]) == "Łęgowo"


def test_back_from_the_map_leads_to_the_form_and_then_to_the_list(page, expect):
    towns = "town;x;y\nAyr;54.2;18.6\nBath;51.2;23.7\nCork;49.6;19.2"
    page.goto("/maps/new/")
    page.get_by_label("Your towns").fill(towns)
    send = page.get_by_role("button", name="Lay out and join")
    send.click()
    page.get_by_label("What column 2 holds").select_option("Latitude")
    page.get_by_label("What column 3 holds").select_option("Longitude")
    send.click()
    page.wait_for_url(lambda url: "/new/" not in url)
    page.go_back()
    expect(send).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Your towns")).to_have_value(towns)
