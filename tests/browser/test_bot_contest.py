def test_from_joining_through_a_crash_and_its_fix_to_a_projected_league(
    admin_page, new_page, expect, audit
):
    teacher, student = admin_page, new_page()
    teacher.goto("/classrooms/")
    teacher.get_by_role("button", name="Open a Trains contest room").click()
    student.goto("/")
    student.get_by_label("Join a class").fill(teacher.locator(".room-code").inner_text())
    student.get_by_role("button", name="Join").click()
    student.get_by_label("Your nickname").fill("Ann")
    student.get_by_role("button", name="Join the class").click()
    expect(teacher.locator("#students h2")).to_have_text("0 of 1 have a working entry")

    student.locator(".ace_line", has_text="return MORE_CARDS").click(force=True)
    student.keyboard.press("End")
    student.keyboard.type("_")
    student.reload()  # Before the draft has been sent.
    expect(student.locator(".ace_content")).to_contain_text("return MORE_CARDS_")
    student.get_by_role("button", name="Try it").dblclick()
    # The first run may build the sandbox.
    expect(student.locator("#try-pane .problem")).to_contain_text("Line 15", timeout=180_000)
    expect(student.locator(".faulty-line")).to_be_visible()
    audit(student)

    student.locator(".ace_line", has_text="return MORE_CARDS").click(force=True)
    student.keyboard.press("End")
    student.keyboard.press("Backspace")
    student.get_by_label("Map", exact=True).select_option("india")
    student.get_by_role("button", name="Try it").click()
    expect(student.locator("#try-pane #map")).to_contain_text("Mumbai")
    audit(student)
    student.get_by_role("button", name="Save").click()
    expect(student.locator("#entry")).to_contain_text("is your entry")
    expect(teacher.locator("#students h2")).to_have_text("1 of 1 has a working entry")

    teacher.get_by_label("Deals").fill("3")
    teacher.get_by_role("button", name="Start round 1").click()
    teacher.get_by_role("link", name="Present").click()
    teacher.get_by_role("link", name="Reveal the table").wait_for()
    for _ in range(5):
        teacher.keyboard.press("Space")
    expect(teacher.get_by_role("heading", level=1)).to_contain_text("Too few games to tell")
    expect(teacher.locator(".league-chart")).to_contain_text("Ann")
    expect(student.get_by_role("link", name="Round 1")).to_be_visible()
    audit(teacher)
