"""A class from the school's gradebook, and back into it."""

import io
import zipfile
from datetime import UTC, datetime, timedelta

from games.workshop.exercises import offered
from tests.servers import wait_for
from tests.site.test_erasing_every_owner import DataFolder

GRADEBOOK = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Bot (77),Essay (78)\r\n"
    "    Points Possible,,,,,20.00,5.00\r\n"
    '"Quillfeather, Ann",101,0042,aq,CS 1,{},4.00\r\n'
    '"Quillfeather, Ann",102,0043,aq2,CS 1,{},5.00\r\n'
    '"O\'Marrowby, Zoë",103,0101,zo,CS 2,{},\r\n'
    '"Thistlewood, Bo",104,0102,bt,CS 2,,3.50\r\n'
    '"Student, Test",999,,5f2a9c,CS 1,,\r\n'
)
EMPTY_GRADEBOOK = GRADEBOOK.format("", "", "").encode()


def bot(goals, remark):
    exercise = offered()["tic-tac-toe"]
    return f"# {remark}\n{exercise.model_answer(exercise.goals[goals - 1])}"


def choose_file(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("[type=file]").set_input_files(file)


def choose_in_menu(page, link):
    page.locator("summary", has_text="More").click()
    page.get_by_role("link", name=link).click()


def sign_in_with(key, page):
    page.get_by_label("Your key").fill(key)
    page.get_by_label("Your key").press("Enter")


def run(page, source):
    page.locator(".ace_content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)
    page.keyboard.press("Control+Enter")


def set_due(teacher, when):
    """A page shows whole minutes, and this test cannot wait for one to pass."""
    teacher.get_by_role("link", name="Edit", exact=True).click()
    teacher.get_by_label("Due").evaluate("field => field.type = 'text'")
    teacher.get_by_label("Due").fill(when.isoformat())
    teacher.get_by_role("button", name="Save").click()


def test_from_a_gradebook_through_keys_a_due_date_and_hand_ins_back_to_it(
    admin_page, new_page, running_site, expect, audit
):
    teacher, computer = admin_page, new_page()
    computer.on("dialog", lambda dialog: dialog.accept())
    teacher.goto("/classrooms/")
    teacher.get_by_role("button", name="Open a Tic-Tac-Toe room").click()
    teacher.get_by_role("link", name="Students").click()
    room = teacher.url.removesuffix("students/")
    teacher.get_by_role("link", name="Add a class list").click()
    choose_file(teacher, "grades.csv", EMPTY_GRADEBOOK)
    teacher.locator("#preview").click()
    teacher.get_by_role("button", name="Save the list").click()
    teacher.get_by_role("link", name="Print the keys").click()
    teacher.emulate_media(media="print")
    expect(teacher.locator(".key-cards .qr-code:visible")).to_have_count(4)
    first_key, second_key = (
        teacher.locator(".key-cards li")
        .filter(has=teacher.get_by_text(school_id, exact=True))
        .locator(".key")
        .inner_text()
        for school_id in ["101", "102"]
    )
    teacher.emulate_media(media="screen")

    teacher.goto(room)
    choose_in_menu(teacher, "Assignments")
    teacher.get_by_label("Tic-Tac-Toe").check()
    teacher.get_by_label("Due").fill(f"{datetime.now(UTC) + timedelta(days=7):%Y-%m-%dT23:59}")
    teacher.get_by_role("button", name="Add the assignment").dblclick()
    teacher.wait_for_url("**/assignments/1/")

    # Two students of one name share a computer.
    computer.goto(room.replace("classrooms", "join"))
    sign_in_with(first_key, computer)
    run(computer, bot(2, "Gooseberry"))
    # The first run may build the sandbox.
    expect(computer.locator("#grade")).to_contain_text("50 of 100", timeout=180_000)
    computer.get_by_role("button", name="Leave").click()
    sign_in_with(second_key, computer)
    expect(computer.locator("#grade")).to_have_text("No grade yet")
    assert "Gooseberry" not in computer.locator("#source").input_value()
    run(computer, bot(1, "Elderflower"))
    expect(computer.locator("#grade")).to_contain_text("25 of 100")

    set_due(teacher, datetime.now(UTC))
    expect(computer.locator("#due")).to_contain_text("Was due")
    run(computer, bot(4, "Elderflower"))
    expect(computer.locator("#late")).to_contain_text("does not count")
    expect(computer.locator("#standing")).to_contain_text("every goal")
    expect(computer.locator("#grade")).to_contain_text("25 of 100")
    audit(computer)

    hand_ins = io.BytesIO()
    with zipfile.ZipFile(hand_ins, "w") as archive:
        archive.writestr("omarrowbyzoe_LATE_103_5501_bot.py", bot(4, "Huckleberry"))
    teacher.get_by_role("link", name="Hand-ins").click()
    choose_file(teacher, "submissions.zip", hand_ins.getvalue())
    teacher.get_by_role("button", name="See who gets which file").click()
    teacher.get_by_role("button", name="Enter the hand-ins").click()
    expect(teacher.locator("#entered")).to_contain_text("O'Marrowby")
    expect(teacher.locator("#outcome")).to_have_text("All have been judged.")
    teacher.get_by_role("link", name="Back to the assignment").click()

    choose_in_menu(teacher, "Fill in a gradebook")
    choose_file(teacher, "grades.csv", EMPTY_GRADEBOOK)
    teacher.locator("#preview").click()
    teacher.locator("[name=column]").select_option(label="Bot (77)")
    teacher.locator("#preview").click()
    with teacher.expect_download() as download:
        teacher.locator("#download").click()
    assert download.value.path().read_bytes() == GRADEBOOK.format(10, 5, 20).encode()

    data = DataFolder(running_site.folder)
    words = ["Quillfeather", "Marrowby", "Thistlewood", "Gooseberry", "Elderflower", "Huckleberry"]
    words.append(first_key.replace(" ", ""))
    assert {word for word, _ in data.find(words)} == set(words)
    teacher.goto(room)
    choose_in_menu(teacher, "Delete the room")
    teacher.get_by_role("button", name="Delete the room").click()
    expect(computer.locator("#source")).to_have_count(0)
    wait_for(lambda: not data.find(words), seconds=30)
