"""From an upload, through its preview, to the students' versions and back into a zip."""

import io
import zipfile
from datetime import UTC, datetime, timedelta

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.classrooms import membership
from games.classrooms.assignments import grading, hosting
from games.classrooms.assignments.hand_ins.models import MAX_DELIVERIES, Delivery, HandIn
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Room
from games.workshop.exercises import offered
from games.workshop.importing import Text
from games.workshop.models import Audience, Setting, Version
from tests.classrooms.assignments.hand_ins.zips import BOT, bot_of, upload, zipped
from tests.classrooms.school import new_teacher
from tests.pages import parse, text, texts
from tests.workshop.author import work


class Desk:
    def __init__(self, classroom, exercise="tic-tac-toe"):
        self.teacher, self.join = classroom.teacher, classroom.join
        self.room = Room.objects.get()
        self.assignment = Assignment.add(self.room, exercise)
        self.url = self.assignment.get_absolute_url()

    def list(self, *students):
        with self.room.changing():
            return membership.add_listed(self.room, [(name, {"ID": id_}) for name, id_ in students])

    def send(self, files, **fields):
        data = {"files": upload(files if isinstance(files, bytes) else zipped(files)), **fields}
        return self.teacher.post(f"{self.url}files/", data, follow=True)

    def enter(self, files):
        return self.send(files, confirm="on")

    def confirm(self, preview, **students):
        """Sends the page's own fields, with another student for some of the hand-ins' names."""
        data = {}
        for row in parse(preview).select("#hand-ins > li"):
            field = row.select_one("[list]")
            data[field["name"]] = students.get(row.b.text, field["value"])
            data |= {box["name"]: "on" for box in row.select("[checked]")}
        return self.teacher.post(preview.request["PATH_INFO"], data, follow=True)

    def sources(self):
        marks = grading.marks(self.assignment)
        return {str(mark.student): mark.version.source for mark in marks if mark.version}


@pytest.fixture
def desk(noughts):
    return Desk(noughts)


def test_nothing_is_entered_before_the_preview_is_confirmed(desk):
    preview = desk.send(["ann_lee.py", "Bo Ek/bot.py"])
    assert not desk.room.students.exists()
    for _ in range(2):  # A double click.
        assert text(desk.confirm(preview), "h1") == "2 hand-ins entered"
    assert desk.sources() == {"Ann Lee": bot_of("ann_lee.py"), "Bo Ek": bot_of("Bo Ek/bot.py")}
    assert Version.objects.count() == 2


@pytest.mark.parametrize(
    "path",
    [
        "whoever_3143_2077_bot.py",
        "Zoë O'Neil_9_assignsubmission_file/bot.py",
        "Participant_3143_assignsubmission_file/bot.py",
        "HW_3143_attempt_2026-03-02-10-15-00_bot.py",
        "oneilzoe.py",
        "O’Neil, Zoe/bot.py",
        "hw3-zoe-oneil/src/bot.py",
        "Aufgabe3_Zoë_O'Neil_Lösung.py",
        "tarea 2 - zoe oneil.py",
        "3143.py",
        "zoe_3143.py",
    ],
)
def test_a_listed_student_is_found_by_an_id_or_the_name(desk, path):
    desk.list(("Zoë O'Neil", "3143"), ("Bo Ek", "3"))
    report = desk.enter([f"week3/{path}"])
    assert desk.sources() == {"Zoë O'Neil": bot_of(f"week3/{path}")}
    assert text(report, "#missing") == "Bo Ek"


@pytest.mark.parametrize(
    ("files", "doubt"),
    [
        (["cy.py"], "Nobody in the class list"),
        (["bot.py"], "Nothing says whose"),
        (["ann_lee.py"], "More than one student"),
        (["leeann_3_2077_bot.py"], "More than one student"),
        (["omar_tel.py"], "one is close"),
        (["omar_tell.py", "late/3.py"], "same student"),
        (["Omar Tell/one.py", "Omar Tell/two.py"], "More than one file"),
    ],
)
def test_a_doubt_stops_even_a_confirmed_upload(desk, files, doubt):
    desk.list(("Ann Lee", "1"), ("Ann Lee", "2"), ("Omar Tell", "3"))
    assert doubt in texts(desk.enter(files), ".doubt")[0]
    assert desk.sources() == {}


@pytest.mark.parametrize(
    "files",
    [
        pytest.param(["leeann_77_2077_bot.py", "ekbo_2_2078_bot.py"], id="a namesake"),
        pytest.param(["leeann_77_2077_bot.py"], id="a namesake alone"),
        pytest.param(["Cy Ott_1_assignsubmission_file/bot.py"], id="Moodle's number, by chance"),
    ],
)
def test_a_stranger_does_not_get_a_listed_students_place(desk, files):
    desk.list(("Ann Lee", "1"), ("Bo Ek", "2"))
    assert texts(desk.enter(files), ".doubt") == ["The name and the ID do not agree."]
    assert desk.sources() == {}


def test_nor_does_a_namesake_in_a_later_download(desk):
    desk.enter(["leeann_76_2077_bot.py"])
    assert texts(desk.enter(["leeann_77_2078_bot.py"]), ".doubt")
    assert desk.sources() == {"leeann": bot_of("leeann_76_2077_bot.py")}


def test_names_serve_where_the_list_has_other_ids(desk):
    desk.list(("Ann Lee", "s1"), ("Bo Ek", "s2"))
    desk.enter(["leeann_77_2077_bot.py", "ekbo_78_2078_bot.py"])
    assert list(desk.sources()) == ["Ann Lee", "Bo Ek"]


def test_too_many_loose_files_are_told_to_go_in_a_zip(desk):
    files = [SimpleUploadedFile(f"{n}.py", b"pass") for n in range(101)]
    page = desk.teacher.post(f"{desk.url}files/", {"files": files})
    assert (page.status_code, text(page, "h1")) == (400, "That is more than 100 files")


def test_folders_with_no_bot_in_them_are_still_told_apart(desk):
    preview = desk.enter({"Ann Lee/bot.py": "a = 1", "Bo Ek/src/bot.py": "b = 1"})
    assert texts(preview, "#hand-ins b") == ["Ann Lee", "Bo Ek"]


def test_the_teacher_corrects_the_students(desk):
    desk.list(("Ann Lee", "1"), ("Ann Lee", "2"), ("Bo", "3"))
    preview = desk.send(["bo.py", "cy.py", "di.py"])
    for wrong, words in [("Zed", "Nobody"), ("ann lee", "More than one"), ("3", "two hand-ins")]:
        page = desk.confirm(preview, Cy=wrong)
        assert words in texts(page, ".errorlist")[0]
        assert parse(page).select(f"input[value='{wrong}']")
    report = desk.confirm(preview, Bo="", Cy="Ann Lee (2) · 2", Di="3")
    assert desk.sources() == {"Ann Lee (2)": bot_of("cy.py"), "Bo": bot_of("di.py")}
    assert text(report, "#left-out") == "Bo No student was chosen. bo.py"


def test_the_teacher_chooses_the_bots_file(desk):
    preview = desk.send(["Ann Lee/one.py", "Ann Lee/two.py"])
    row = HandIn.objects.get().pk
    chosen = {f"{row}-student": "", f"{row}-is_new": "on", f"{row}-bot": "1"}
    desk.teacher.post(preview.request["PATH_INFO"], chosen)
    assert desk.sources() == {"Ann Lee": bot_of("Ann Lee/two.py")}


def test_whoever_is_left_out_is_named_with_the_reason(desk):
    report = desk.enter({"Ann/bot.py": BOT, "Ann/old.py": "", "Pia/Bot.java": "", "README.md": ""})
    assert texts(report, ".reasons li") == [
        "Ann/old.py The bot does not import it.",
        "README.md It is not a Python file.",
        "Pia/Bot.java It is not a Python file.",
    ]
    assert list(desk.sources()) == ["Ann"]


def test_a_later_download_reaches_the_same_students_and_says_what_came_of_it(desk):
    desk.enter({"leeann_31_2077_bot.py": BOT, "ekbo_32_2078_bot.py": BOT})
    work()
    again = {"leeann_31_2077_bot.py": BOT, "newname_LATE_32_2099_bot-1.py": "def move(:"}
    report = desk.enter({**again, "cy.py": BOT})
    assert "2 are still being judged" in text(report, "#outcome")
    work()
    report = desk.teacher.get(report.request["PATH_INFO"])
    faulty, new, same = (row.lower() for row in texts(report, "#entered > li"))
    assert faulty.startswith("ekbo late")
    assert "line 1" in faulty
    assert "new student" in new
    assert "no change" in same
    assert desk.sources() == {"Cy": BOT, "ekbo": "def move(:", "leeann": BOT}


def test_the_editor_shows_a_hand_in_and_keeps_what_was_typed(desk):
    (ann,) = desk.join("Ann")
    url = desk.assignment.editor_url
    ann.post(url, {"source": BOT})
    ann.post(f"{url}draft/", {"source": "typed"})
    assert "No change" in text(desk.enter({"ann.py": BOT}), ".outcome")
    for source in ("def move(): 1", "def move(): 2"):
        desk.enter({"ann.py": source})
    assert ann.get(url).context["form"]["source"].value() == source
    assert list(Version.objects.values_list("source", "is_saved")) == [
        ("def move(): 2", True),
        ("def move(): 1", True),
        ("typed", False),
        (BOT, True),
    ]


def test_entering_takes_the_same_queries_for_any_class(desk):
    names, counts = [f"s{n}" for n in range(13)], []
    desk.list(*((name, name) for name in names))
    for some in (names[:1], names[1:]):
        path = desk.send([f"{name}.py" for name in some]).request["PATH_INFO"]
        with CaptureQueriesContext(connection) as queries:
            desk.teacher.post(path)
        counts.append(len(queries))
    assert len(desk.sources()) == len(names)
    assert counts[1] <= counts[0]


def test_an_attempt_after_the_due_date_is_pointed_out(desk):
    desk.assignment.due = datetime(2026, 3, 2, tzinfo=UTC)
    desk.assignment.save()
    paths = [f"HW_{who}_attempt_2026-03-0{day}-10-15-00_bot.py" for who, day in ("a1", "b3")]
    assert texts(desk.send(paths), "#hand-ins p:has(b)") == ["a", "b Late"]


@pytest.mark.parametrize("slug", ["kata", "bulls-and-cows", "tic-tac-toe", "trains"])
def test_helpers_can_be_imported_and_outlast_the_students_own_save(noughts, slug):
    desk, exercise = Desk(noughts, slug), offered()[slug]
    (ann,) = desk.join("Ann")
    source = f"{exercise.starter}\nimport items\nraise ValueError(items.WORD * 2)\n"
    desk.enter({"Ann/bot.py": source, "Ann/items.py": "WORD = 'tut'"})
    url = desk.assignment.editor_url
    assert text(ann.get(url), "#helpers details") == "items.py WORD = 'tut'"
    ann.post(url, {"source": f"{source}# mine"})
    Version.objects.filter(number=1).delete()
    work()
    assert "tuttut" in ann.get(f"{url}result.json").json()["problem"]


def test_a_kata_in_two_files_gets_its_full_grade(noughts):
    desk, kata = Desk(noughts, "kata"), offered()["kata"]
    code, first, tests = kata.model_answer(kata.goals[-1]).partition("def test_")
    tests = f"import pytest\nfrom kata import answer\n{first}{tests}"
    desk.enter({"Ann/kata.py": code, "Ann/test_kata.py": tests})
    work()
    assert [mark.grade for mark in grading.marks(desk.assignment)] == [100]


def test_our_own_zip_changes_nothing_when_it_is_entered_again(desk):
    names = ["Eve O'Neil", "Ann Lee", "Ann Lee", "李雷", "🙂", "Main", "Idle"]
    *students, idle = desk.list(*((name, f"s{n}") for n, name in enumerate(names)))
    for student in students:
        helpers = {"astar": f"x = {student.pk}"} if student.name == "Ann Lee" else {}
        own = Text(f"import astar\n{bot_of(student)}", helpers)
        hosting.hand_in_all(desk.assignment, {student.pk: own})
    hosting.work_of(desk.assignment, idle)
    packed = desk.teacher.get(f"{desk.url}bots.zip").content
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        assert {"eve_oneil.py", "ann_lee_(3)/astar.py", "no_entry/idle.py"} < {*archive.namelist()}
    report = desk.enter(packed)
    assert ["No change" in row for row in texts(report, ".outcome")] == [True] * len(students)
    assert "a draft" in text(report, "#left-out")


def test_a_refusal_enters_none(desk):
    assert "Only the computer" in text(desk.enter(["ann.py", "computer.py"]), ".notice.error")
    Setting.objects.create(audience=Audience.NOBODY)
    assert "switched bots off" in text(desk.enter(["ann.py"]), ".notice.error")
    assert not desk.room.students.exists()
    assert "Choose some" in text(desk.teacher.post(f"{desk.url}files/"), ".notice.error")


def test_only_the_rooms_teachers_get_in(desk):
    path, other = desk.send(["ann.py"]).request["PATH_INFO"], new_teacher("other")
    answers = [other.get(path), other.post(path), other.get(f"{desk.url}bots.zip")]
    assert {answer.status_code for answer in answers} == {404}


def test_an_upload_goes_with_its_student_its_room_and_time(desk):
    (ann,) = desk.list(("Ann", "1"))
    desk.send(["ann.py", "bo.py"])
    membership.remove(desk.room, ann.pk)
    assert HandIn.objects.get().name == "Bo"
    for _ in range(MAX_DELIVERIES):
        path = desk.send(["bo.py"]).request["PATH_INFO"]
    assert Delivery.objects.count() == MAX_DELIVERIES
    Delivery.objects.update(created=timezone.now() - timedelta(hours=25))
    work(apps.get_app_config("hand_ins").make_offer().job_kinds)
    assert not HandIn.objects.exists()
    assert "no longer kept" in text(desk.teacher.post(path, follow=True))
    desk.send(["bo.py"])
    desk.room.delete()
    assert not HandIn.objects.exists()
