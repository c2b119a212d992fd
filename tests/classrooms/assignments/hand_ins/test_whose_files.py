"""Which files are one student's, and which of them is the bot."""

import pytest

from games.classrooms.assignments.hand_ins.folders import Words, from_folders
from games.classrooms.assignments.hand_ins.programs import MAX_HELPERS, likely_bots, program_of
from games.classrooms.assignments.hand_ins.senders import from_school_systems
from games.classrooms.assignments.hand_ins.unpacking import unpack
from games.workshop.exercises import offered
from tests.classrooms.assignments.hand_ins.zips import BOT, bot_of, upload, zipped

ANN = "Ann Lee_4411_assignsubmission_file"
HW = "Homework_3"


def bundles(files, name="submissions.zip", students=(), exercise="tic-tac-toe"):
    files = unpack([upload(zipped(files), name)], offered()[exercise].defines)
    found, rest = from_school_systems(files)
    return found + from_folders(rest, Words(exercise), students.__contains__)


def programs(*arguments, **options):
    """The paths of each sender's bot and helpers."""
    return {
        sender.name: [bots[0].path, *(each.path for each in program_of(bots[0], files).helpers)]
        for sender, files, *_ in bundles(*arguments, **options)
        if (bots := likely_bots(files, []))
    }


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        (["ann_lee.py", "bob.py"], ["ann_lee", "bob"]),
        (["Spring/ann.py", "Spring/bob.py"], ["ann", "bob"]),
        (["Ann/bot.py", "Bob/my_bot.py", "Cy/src/greedy.py"], ["Ann", "Bob", "Cy"]),
        (["Computer Science/Ann/bot.py", "Computer Science/Bob/bot.py"], ["Ann", "Bob"]),
        (["Section A/Ann/bot.py", "Section B/Bob/bot.py"], ["Ann", "Bob"]),
        (["Ravi Sen/src/bot.py"], ["Ravi Sen"]),
        (["Ravi Sen/greedy.py"], ["Ravi Sen"]),
        (["Ravi Sen/smart_one.py"], ["Ravi Sen"]),
        (["Ravi Sen/winner/bot.py"], ["Ravi Sen"]),
        (["rsen/greedy.py"], ["rsen"]),
        (["Spring 2026/Ravi Sen/bot.py"], ["Ravi Sen"]),
        (["late/ravi_sen.py"], ["ravi_sen"]),
        (["20417/bot.py", "20418/bot.py"], ["20417", "20418"]),
        (["bot1.py", "bot2.py"], ["bot1", "bot2"]),
        (["Ann/bot.py.txt", "Bob\\BOT.PY"], ["Ann", "Bob"]),
        (["tic-tac-toe/bot.py"], [""]),
        ([f"{ANN}/a.py", "Bo Ek_4412_assignsubmission_file_bot.py"], ["Ann Lee", "Bo Ek"]),
        (
            [f"Participant_{n}_assignsubmission_file_/bot.py" for n in (7, 8)],
            ["Participant 7", "Participant 8"],
        ),
        (["leeann_31_2077_bot.py", "ekbo_LATE_32_2078_bot-1.py"], ["leeann", "ekbo"]),
        (
            [f"{HW}_{who}_attempt_2026-03-02-10-15-00_bot.py" for who in ("a_lee", "bek")],
            ["a_lee", "bek"],
        ),
        ([f"{HW}_bek_attempt_2026-03-02-10-15-00_bot.py"], ["bek"]),
    ],
)
@pytest.mark.parametrize("zip_name", ["submissions.zip", "CS101-Games-7.zip"])
def test_a_path_names_its_student(paths, names, zip_name):
    if names == [""] and zip_name != "submissions.zip":
        names = [zip_name.removesuffix(".zip")]
    assert list(programs(paths, zip_name)) == names


def test_one_students_zip_is_named_after_them():
    files = {"greedy.py": f"import astar\n{BOT}", "astar.py": "x = 1"}
    assert programs(files, "ravi_sen.zip") == {"ravi_sen": ["greedy.py", "astar.py"]}
    assert list(programs({"ann.zip": zipped(["bot.py"]), "bob.zip": zipped(["a.py"])})) == [
        "ann",
        "bob",
    ]


def test_a_known_student_is_found_at_any_depth_but_never_in_a_common_name():
    paths = ["Monday/Ann/src/bot.py", "Friday/Bob/bot.py", "Cy/bot.py"]
    assert list(programs(paths, students=["Ann", "Bob", "src", "bot"])) == ["Ann", "Bob", "Cy"]


def test_only_the_files_that_the_bot_imports_come_along():
    files = {
        f"{ANN}/astar.py": "import heapq, grid as g",
        f"{ANN}/grid.py": "import astar",
        f"{ANN}/notes.py": "",
        f"{ANN}/lib/rules.py": "",
        f"{ANN}/main.py": "from winner import move",
        f"{ANN}/winner.py": f"from astar import *\nfrom lib.rules import x\n{BOT}",
    }
    ((_, found, *_),) = bundles(files)
    (bot,) = likely_bots(found, [])
    program = program_of(bot, found)
    assert [file.module for file in (bot, *program.helpers)] == ["winner", "astar", "grid"]
    reasons = {file.module: file.reason for file in program.left_out}
    assert reasons == {"notes": "not imported", "main": "not imported", "rules": "package"}


def test_a_helper_among_loose_files_goes_with_each_bot_that_imports_it():
    uses = f"import _shared\n{BOT}"
    assert programs({"ann.py": uses, "bob.py": uses, "cy.py": BOT, "_shared.py": "x = 1"}) == {
        "ann": ["ann.py", "_shared.py"],
        "bob": ["bob.py", "_shared.py"],
        "cy": ["cy.py"],
    }


def test_a_helper_that_canvas_has_renamed_is_still_found():
    files = {"leeann_31_2077_bot-2.py": f"import astar\n{BOT}", "leeann_31_2078_astar-2.py": "x=1"}
    assert programs(files) == {"leeann": list(files)}


def test_too_many_helpers_are_all_named():
    helpers = {f"Ann/h{n}.py": f"import h{n + 1}" for n in range(MAX_HELPERS + 1)}
    ((_, files, *_),) = bundles({"Ann/bot.py": f"import h0\n{BOT}", **helpers})
    program = program_of(files[0], files)
    assert (program.helpers, len(program.left_out)) == ([], len(helpers))


def test_blackboards_last_attempt_is_the_one():
    first, last = (f"{HW}_bek_attempt_2026-03-0{day}-10-15-00" for day in (1, 2))
    files = {f"{first}_bot.py": bot_of(1), f"{last}.txt": "", f"{last}_new.py": bot_of(2)}
    ((_, found, *_),) = bundles(files)
    assert [file.reason for file in found] == ["earlier", "receipt", ""]


@pytest.mark.parametrize("slug", ["kata", "bulls-and-cows", "tic-tac-toe", "trains"])
def test_every_exercise_tells_its_file_from_a_helper(slug):
    exercise = offered()[slug]
    for source in (exercise.starter, *map(exercise.model_answer, exercise.goals)):
        files = {"Ann/a.py": "def score(x): pass\nclass Node(object): pass", "Ann/z.py": source}
        assert programs(files, exercise=slug) == {"Ann": ["Ann/z.py"]}


def test_the_katas_tests_may_have_a_file_of_their_own():
    files = {"Ann/kata.py": "def answer(s, g): pass", "Ann/test_kata.py": "from kata import answer"}
    assert programs(files, exercise="kata") == {"Ann": ["Ann/test_kata.py", "Ann/kata.py"]}
