import pytest

# Whatever lies outside the screen, or would have to be scrolled to inside a panel.
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("#live :is(div, section, ul, ol)")]
  .filter((each) => !each.closest(".board"))
  .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.className || each.tagName)"""  # noqa: E501

# Names that are cut short, and tiles or rows whose content runs into a neighbour.
SPILLING = """() => [...document.querySelectorAll(".name, :is(.names, .tiles, .ranking) > li")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.matches("li") && each.scrollHeight > each.clientHeight + 3)
  .map((each) => each.innerText)"""  # noqa: E501


def assert_names_are_whole(page):
    """With text of twice the usual size too, which the tour of every page does not try."""
    size, devtools = page.viewport_size, page.context.new_cdp_session(page)
    for font, width, height in [(32, 320, 640), (32, 768, 1024), (32, 1280, 720), (16, 1280, 720)]:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(SPILLING) == [], (font, width)
    page.set_viewport_size(size)


def press(page, name):
    page.get_by_role("button", name=name).click()


def open_room(teacher, game):
    teacher.goto("/classrooms/")
    press(teacher, f"Open a {game} room")
    return teacher.locator(".room-code").inner_text()


def join(phone, code, name):
    phone.goto("/")
    phone.get_by_label("Join a class").fill(code.lower())
    press(phone, "Join")
    phone.get_by_label("Your nickname").fill(name)
    press(phone, "Join the class")


def test_one_room_plays_both_games_and_discusses_a_board(admin_page, new_page, expect, audit):
    teacher, ann, bob = admin_page, new_page(phone=True), new_page(phone=True)
    code = open_room(teacher, "Bulls and Cows")
    teacher.get_by_label("Secret").fill("0271")
    join(ann, code, "Ann")
    join(bob, code, "Bob")
    expect(teacher.get_by_role("heading", name="2 students are here")).to_be_visible()
    expect(teacher.get_by_label("Secret")).to_have_css("-webkit-text-security", "disc")
    teacher.get_by_text("More").click()
    press(teacher, "Lock the room")
    expect(teacher.get_by_text("Room locked")).to_be_visible()
    expect(teacher.get_by_role("button", name="Unlock the room")).to_be_visible()
    expect(teacher.get_by_label("Secret")).to_have_value("0271")
    teacher.get_by_label("Timer").select_option("5 min")
    press(teacher, "Start round 1")

    bob.get_by_label("Your guess").fill("12")
    teacher.get_by_text("More").click()
    press(teacher, "Switch SmartGuy off")
    expect(bob.get_by_role("button", name="Ask for help")).to_be_hidden()
    expect(bob.get_by_label("Your guess")).to_have_value("12")
    expect(bob.get_by_role("timer")).to_contain_text("4:")
    ann.get_by_label("Your guess").fill("0271")
    ann.keyboard.press("Enter")
    expect(teacher.get_by_text("✓ Cracked")).to_be_visible()
    audit(teacher)
    press(ann, "Play on alone")
    expect(ann.get_by_text("This game is for no points.")).to_be_visible()

    press(teacher, "End the round")
    expect(ann.get_by_text("You came 1st of 2.")).to_be_visible()
    expect(teacher.get_by_role("img", name="of the 5,040 secrets")).to_have_count(3)
    audit(teacher)
    audit(ann)
    bob.get_by_role("link", name="Review the game").click()
    expect(bob.get_by_role("heading", name="Your game, reviewed")).to_be_visible()

    teacher.get_by_label("Game", exact=True).select_option("Tic-Tac-Toe")
    expect(teacher.get_by_label("Against")).to_be_visible()
    press(teacher, "Start round 2")
    for phone, cell in zip([ann, bob, ann, bob, ann], "14253", strict=True):
        expect(phone.get_by_role("heading", level=1)).to_contain_text("Your turn")
        phone.locator(f"#cell-{cell}").click()
    expect(teacher.locator("#announcer")).to_have_text("Everyone has finished!")

    teacher.locator("#tiles a").click()
    teacher.get_by_role("link", name="Start").click()
    for move in range(2):
        expect(teacher.locator("nav b")).to_have_text(f"Move {move} of 5")
        teacher.keyboard.press("ArrowRight")
    expect(teacher.locator(".comment")).to_contain_text("That lost the game.")
    audit(teacher)
    teacher.get_by_role("link", name="Back to the room").click()
    press(teacher, "End the round")
    expect(ann.get_by_text("Overall you are 1st, with 4 points.")).to_be_visible()
    audit(teacher)


@pytest.mark.parametrize("game", ["Bulls and Cows", "Tic-Tac-Toe"])
def test_thirty_long_names_fit_the_projector_and_stay_whole(admin_page, running_site, expect, game):
    code = open_room(admin_page, game).replace(" ", "")
    for number in range(30):
        running_site.visitor().post(f"/join/{code}/", name=f"Alexandra Williamson {number}")
    expect(admin_page.get_by_role("heading", name="30 students are here")).to_be_visible()
    assert admin_page.evaluate(OVERFLOWING) == []
    assert_names_are_whole(admin_page)
    for button, then in [("Start round 1", "End the round"), ("End the round", "Start round 2")]:
        press(admin_page, button)
        expect(admin_page.get_by_role("button", name=then)).to_be_visible()
        admin_page.wait_for_load_state()
        assert admin_page.evaluate(OVERFLOWING) == []
        assert_names_are_whole(admin_page)


def test_the_lobby_shows_a_full_room_without_scrolling(admin_page, running_site, expect):
    code = open_room(admin_page, "Tic-Tac-Toe").replace(" ", "")
    for count in range(1, 101):
        running_site.visitor().post(f"/join/{code}/", name=f"Green Ox {count:03}")
        if count in (12, 30, 50, 100):  # The most for each size of name tag.
            expect(admin_page.locator(".names li")).to_have_count(count)
            assert admin_page.evaluate(OVERFLOWING) == [], count


def test_the_next_person_at_a_computer_finds_nothing_of_the_last(admin_page, new_page, expect):
    teacher, computer = admin_page, new_page()
    code = open_room(teacher, "Bulls and Cows")
    teacher.get_by_label("Secret").fill("0271")
    join(computer, code, "Ann")
    press(teacher, "Start round 1")
    computer.get_by_label("Your guess").fill("0271")
    computer.get_by_label("Your guess").press("Enter")
    other_tab = computer.context.new_page()
    computer.get_by_role("link", name="Review").click()
    other_tab.goto(computer.url)
    expect(computer.locator(".leave form")).to_have_text("Not Ann? Leave")

    computer.once("dialog", lambda dialog: dialog.accept())
    press(computer, "Leave")
    for page in (computer, other_tab):
        expect(page.get_by_text("You have left the room")).to_be_visible()
    for _ in range(2):
        computer.go_back()
        expect(computer.get_by_label("Your nickname")).to_be_visible()

    teacher.get_by_role("link", name="In round 1, 0 joined and 1 left").click()
    nickname = teacher.get_by_label("Name of Ann")
    nickname.fill("Student 1")
    nickname.press("Enter")
    expect(teacher.get_by_text("Choose another")).to_be_visible()
    join(new_page(), code, "Bob")
    expect(teacher.get_by_label("Name of Bob")).to_be_visible()
    expect(nickname).to_have_value("Student 1")
    nickname.fill("Annie")
    nickname.press("Enter")
    expect(teacher.get_by_label("Name of Annie")).to_be_visible()
    teacher.get_by_role("link", name="Key of Annie").click()
    key = teacher.locator(".key").inner_text().replace(" ", "")
    computer.goto(f"/join/{code.replace(' ', '')}/key/#{key}")  # As the card's QR code does.
    expect(computer.get_by_label("Your key")).to_have_value(key)
    assert key not in computer.url
    press(computer, "Sign in")
    expect(computer.get_by_role("heading", name="Cracked in 1!")).to_be_visible()
    expect(computer.locator(".leave form")).to_have_text("Not Annie? Leave")

    lab, addresses = new_page(), []
    lab.on("request", lambda request: addresses.append(request.url))
    lab.goto("/join/")
    lab.get_by_placeholder("Room code").fill(key)
    lab.get_by_placeholder("Room code").press("Enter")
    expect(lab.locator(".leave form")).to_have_text("Not Annie? Leave")
    assert key not in " ".join(addresses)


def test_reloading_a_refused_nickname_sends_nothing_again(admin_page, new_page, expect):
    phone = new_page(phone=True)
    join(phone, open_room(admin_page, "Tic-Tac-Toe"), "Student 1")
    expect(phone.get_by_text("Choose another")).to_be_visible()
    phone.wait_for_load_state()
    assert phone.reload().request.method == "GET"


def test_two_boards_stand_apart_on_the_projector(admin_page, running_site, expect):
    code = open_room(admin_page, "Tic-Tac-Toe").replace(" ", "")
    for name in ("Ann", "Bob", "Cy", "Di"):
        running_site.visitor().post(f"/join/{code}/", name=name)
    press(admin_page, "Start round 1")
    boards = admin_page.locator("#tiles .board")
    expect(boards).to_have_count(2)
    admin_page.wait_for_load_state()
    left, right = (board.bounding_box() for board in boards.all())
    assert right["x"] - left["x"] >= 1.1 * left["width"]


# As if more games were installed.
ADD_A_GAME = """(title) => {
  document.querySelector("#id_game").add(new Option(title));
  const options = document.querySelector(".round-options");
  options.appendChild(document.createElement("div")).textContent = `Options of ${title}`;
}"""


def test_the_options_of_any_number_of_games_can_be_reached(admin_page, expect):
    open_room(admin_page, "Bulls and Cows")
    titles = [f"game {number}" for number in range(3, 9)]
    for title in titles:
        admin_page.evaluate(ADD_A_GAME, title)
    for title in titles:
        admin_page.get_by_label("Game", exact=True).select_option(title)
        expect(admin_page.get_by_text(f"Options of {title}")).to_be_visible(timeout=2000)
        expect(admin_page.get_by_label("Secret")).to_be_hidden()
