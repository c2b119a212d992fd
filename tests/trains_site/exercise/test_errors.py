import pytest

from games.trains import roster
from games.trains.plugins.sandbox import Code
from games.trains_site.maps.gallery import EUROPE
from tests.trains.house_source import SURVEYOR
from tests.trains_site.exercise.bots import TRAINS, changed, complaint

CLASS = "class MyBot(Strategy):\n"
INIT = "    def __init__({}): pass\n"
NEEDS = "cannot use what it was given here. It needs"
SUBCLASS = "from games.trains.strategies.surveyor import Surveyor\nclass MyBot(Surveyor): pass"


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        (CLASS, CLASS + INIT.format("self"), "Line 6: This line must be `def __init__(self, game_"),
        (CLASS, CLASS + INIT.format("self, a, b"), "Line 6: `__init__` must begin with `super()"),
        ("play(self, state)", "play(state)", "Line 10: This line must be `def play(self, state):`"),
        ("keep(self, offered)", "keep(self)", "Line 6: This line must be `def keep(self, offered)"),
        ("def play", "def Play", "Line 5: Your class has no `play`."),
        ("(Strategy)", "", "Line 5: Your file needs exactly one class"),
        ("return choices[0]", "choices[0]", "Line 10: `play` ended without `return`."),
        ("return choices[0]", "return choices", "Line 10: `play` returned [Connection("),
        (", offered[1]]", "]", "Line 6: `keep` returned [Destination("),
        ("return MORE_CARDS", "return self.map.connections[0]", "Line 10: `play` returned Amst"),
        ("== 0:", "== 0", "Line 14: A colon"),
        ("return MORE_CARDS", "return choices[0]", "Line 15: This index is past the end."),
        ("choices[0]", "choices[0].color", "Line 16: There is no `.color` here. Did you mean"),
        ("(self.map, state)", "(state)", f"Line 12: `affordable` {NEEDS} `affordable(self.map, st"),
        ("(self.map, state)", "(state, self.map)", f"Line 12: `affordable` {NEEDS}"),
        ("choices[0]", "segments([1])", f"Line 16: `segments` {NEEDS} `segments(connections)`"),
        ("choices[0]", "longest_path(1)", f"Line 16: `longest_path` {NEEDS} `longest_path(conn"),
        ("choices[0]", "segments(1 / 0 for _ in choices)", "Line 16: This divides by zero."),
        ("choices[0]", "len(None)", "Line 16: A value here is `None`. Did a function"),
        ("choices[0]", "segments(None) + cheapest_route()", "Line 16: A value here is `None`. `ch"),
    ],
)
def test_a_mistake_is_told_at_its_line(old, new, start):
    assert complaint(changed(old, new)).startswith(start)


@pytest.mark.parametrize(
    "line",
    [
        "from games.trains.strategies.surveyor import Surveyor",
        "from games.trains.strategies import planner",
        "import games.trains.strategies._survey",
        "import importlib; importlib.import_module('games.trains.strategies.hold_10')",
        "from games.trains import strategies; strategies.load('Surveyor')",
    ],
)
def test_judged_code_cannot_import_a_house_bot(line):
    assert complaint(f"\n{line}\n{TRAINS.starter}").startswith("Line 2: The house bots are")


def test_a_contest_refuses_the_import_and_a_strategy_file_does_not():
    plugins = {"Entry": Code.of(SUBCLASS), "File": Code("mine.py", SUBCLASS.encode())}
    with roster.open_players([("A", "Entry"), ("B", "File")], EUROPE.map, plugins=plugins) as bots:
        bots["B"].setup(EUROPE.map, 45, ())
        bots["B"].close()
        with pytest.raises(Exception, match="ModuleNotFoundError"):
            bots["A"].setup(EUROPE.map, 45, ())
        bots["A"].close()


def test_a_copy_of_a_house_bot_plays():
    assert complaint(SURVEYOR) is None
