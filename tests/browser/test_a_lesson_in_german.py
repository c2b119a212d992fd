"""A student whose browser asks for German, from the room's code to the grade."""

import re

from babel.messages.pofile import read_po

from games.workshop.exercises import offered
from tests.browser.test_a_term import run
from tests.made_up import english_in
from tools.catalogues import MARKUP, PLACEHOLDER, forms, po_file


def german_words():
    """Any other word on a page counts as English, even one that nobody marked."""
    with po_file("de").open("rb") as file:
        texts = [text for message in read_po(file) if message.id for text in forms(message.string)]
    prose = re.sub(f"{PLACEHOLDER}|{MARKUP}", " ", " ".join(texts))
    return " ".join(set(prose.split()))


def test_from_a_rooms_code_through_a_round_and_a_mended_error_to_the_grade(
    admin_page, new_page, expect
):
    teacher, student = admin_page, new_page(locale="de-DE")
    known_words = f"{german_words()} Jonas English"  # The foot names each language in its own.

    def reads(text, **options):
        expect(student.locator("main")).to_contain_text(text, use_inner_text=True, **options)
        assert english_in(student.content(), names=known_words) == []

    def press(name):
        student.get_by_role("button", name=name, exact=True).click()

    # The teacher reads English all along.
    teacher.goto("/classrooms/")
    teacher.get_by_role("button", name="Open a Bulls and Cows room").click()
    teacher.get_by_label("Secret").fill("0271")
    student.goto("/")
    reads("Knack den Code.")
    student.get_by_label("Einer Klasse beitreten").fill(teacher.locator(".room-code").inner_text())
    press("Beitreten")
    reads("Die ganze Klasse sieht ihn.")
    student.get_by_label("Dein Spitzname").fill("Jonas")
    press("Der Klasse beitreten")
    reads("Du bist dabei!")

    teacher.get_by_label("Timer").select_option("15 min")
    teacher.get_by_role("button", name="Start round 1").click()
    student.set_viewport_size({"width": 360, "height": 640})
    expect(student.get_by_role("button", name="Raten")).to_be_in_viewport(ratio=1)
    assert student.locator(".leave span").bounding_box()["height"] < 50  # Two lines at most.
    student.set_viewport_size(teacher.viewport_size)
    for guess, answer in [
        ("1123", "Eine Ziffer wiederholt sich"),
        ("0712", "1 Bulle, 3 Kühe"),
        ("0271", "Im 2. Versuch geknackt!"),
    ]:
        student.get_by_label("Dein Versuch").fill(guess)
        press("Raten")
        reads(answer)
    teacher.get_by_role("button", name="End the round").click()
    reads("Insgesamt bist du auf dem 1. Platz")

    teacher.locator("summary", has_text="More").click()
    teacher.get_by_role("link", name="Assignments").click()
    teacher.get_by_label("Tic-Tac-Toe").check()
    teacher.get_by_role("button", name="Add the assignment").click()
    student.get_by_role("link", name="Tic-Tac-Toe").click()
    reads("Noch keine Bewertung")
    expect(student.locator(".ace_content")).to_contain_text("# Das Brett ist eine Liste")

    exercise = offered()["tic-tac-toe"]
    run(student, "def move(board, mark)\n    return 4\n")
    # The first run may build the sandbox.
    reads("Am Ende dieser Zeile fehlt ein Doppelpunkt", timeout=180_000)
    run(student, exercise.model_answer(exercise.goals[1]))
    reads("Deine Bewertung: 50 von 100, für Version 2")
    expect(teacher.locator("html")).to_have_attribute("lang", "en")
