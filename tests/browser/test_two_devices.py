def test_a_game_goes_from_a_laptop_to_a_phone(page, new_page, expect):
    page.goto("/")
    page.get_by_role("button", name="Play the computer").click()
    page.get_by_role("link", name="History").click()
    page.get_by_role("button", name="Continue on another device").click()

    phone = new_page(phone=True)
    phone.goto(page.get_by_label("The link", exact=True).input_value())
    phone.get_by_role("button", name="Continue here").click()
    expect(phone.get_by_role("link", name="Against the computer")).to_be_visible()
    expect(page.get_by_text("Your games are on both devices.")).to_be_visible()

    first_game = phone.get_by_role("button", name="Crack a secret").bounding_box()
    assert first_game["y"] < phone.get_by_label("Join a class").bounding_box()["y"]
