from tests.classrooms.assignments.course import Homework
from tests.classrooms.school import HTMX, next_poll
from tests.pages import parse, text, texts
from tests.workshop.author import work


def follow_url(page):
    return parse(page).select_one("#place")["data-live"]


def test_a_room_without_assignments_shows_students_nothing_of_them(noughts):
    (ann,) = noughts.join("Ann")
    assert "ssignment" not in text(ann.get(noughts.join_url))
    assert "Assignments" in texts(noughts.projector(), ".menu a")


def test_the_projectors_bar_has_assignments_only_when_it_has_room_for_them(noughts):
    def is_in_bar():
        return "Assignments" in texts(noughts.projector(), ".room-bar form > a")

    noughts.join("Ann")
    assert not is_in_bar()
    Homework(noughts)
    assert is_in_bar()
    noughts.do("start")
    assert not is_in_bar()


def test_a_room_opens_on_its_only_assignment_and_then_on_the_list(noughts):
    (ann,) = noughts.join("Ann")
    waiting = next_poll(ann.get(noughts.join_url).text)
    homework = Homework(noughts)
    assert ann.get(waiting, headers=HTMX)["HX-Redirect"] == homework.editor
    homework.save(ann, "# Ann's", goals=3)
    Homework(noughts, exercise="kata")
    page = ann.get(noughts.join_url, follow=True)
    assert texts(page, ".own-grade") == ["No grade yet", "Your grade: 75 of 100, for version 1"]


def test_a_round_calls_students_once_and_their_work_stays_within_reach(noughts):
    homework, (ann, _) = Homework(noughts), noughts.join("Ann", "Bob")
    before = follow_url(ann.get(homework.editor))
    assert ann.get(before, headers=HTMX)["HX-Reswap"] == "none"
    noughts.do("start")
    assert texts(ann.get(before, headers=HTMX), "[data-calls]") == ["Go to round 1"]
    assert texts(ann.get(noughts.join_url), "#own-assignments a") == ["Assignments"]
    during = follow_url(ann.get(homework.editor))
    assert ann.get(during, headers=HTMX)["HX-Reswap"] == "none"
    noughts.do("end")
    assert not texts(ann.get(during, headers=HTMX), "a")
    assert parse(ann.get(noughts.join_url)).select_one("#own-assignments a")["href"] == (
        homework.editor
    )


def test_a_tab_of_the_previous_student_writes_nothing_into_the_next_ones_work(noughts):
    homework, (computer,) = Homework(noughts), noughts.join("Ann")
    page = computer.get(homework.editor)
    key = parse(page).select_one("#editor [name=bench]")["value"]
    computer.post(f"{noughts.join_url}leave/")
    computer.post(noughts.join_url, {"name": "Bob"})
    for action in "", "draft/":
        sent = computer.post(homework.editor + action, {"source": "# Ann's", "bench": key})
        assert sent.status_code == 403
    assert computer.get(follow_url(page), headers=HTMX)["HX-Refresh"] == "true"
    assert "Ann" not in text(computer.get(homework.editor))


def test_a_stranger_learns_nothing_of_a_code(noughts, stranger):
    editor = Homework(noughts).editor
    for url in editor, editor.replace(noughts.code, "AAAAAA"):
        assert stranger.get(url).url == url.split("assignments")[0]
        assert stranger.get(f"{url}result.json").status_code == 403
        assert stranger.post(url, {"source": ""}).status_code == 403


def test_a_bot_that_cannot_start_is_not_played_against(noughts):
    homework, (ann,) = Homework(noughts), noughts.join("Ann")
    assert "Save a version" in text(ann.post(f"{homework.editor}play/", follow=True), ".error")
    homework.save(ann, "def move(")
    work()
    page = ann.post(f"{homework.editor}play/", follow=True)
    assert texts(page, "main > .error")
    assert not texts(page, "#play-bot")
