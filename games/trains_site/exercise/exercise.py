from pathlib import Path

from games.common.phrases import phrase
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.trains import strategies
from games.trains.plugins.sandbox import IMAGE
from games.trains_site.exercise import errors, judging
from games.trains_site.exercise.goals import GOALS
from games.trains_site.exercise.measure import Measure
from games.trains_site.exercise.trials import in_a_child
from games.trains_site.exercise.trying import Try
from games.workshop.exercise import Exercise, Finding, Verdict


class Trains(Exercise):
    slug = "trains"
    title = phrase("Trains")
    summary = phrase(
        "Write a class that builds railways, and work your way up to beating Surveyor."
    )
    goals = GOALS
    defines = r"^class \w+\([\w.]*Strategy\)|^[ \t]+def play\(self, ?state\b"
    folder = Path(__file__).parent
    template = "trains_site/exercise/exercise.html"
    image = IMAGE
    trials = {"try": Try(), "measure": Measure()}
    completions = {
        "MORE_CARDS": phrase("draw two cards"),
        "affordable": phrase("(self.map, state): what you can take now"),
        "can_pay": "(state, connection)",
        "cheapest_route": "(self.map, state, destination)",
        "free_connections": phrase("(self.map, state): what nobody owns"),
        "longest_path": "(connections)",
        "neighbours": "(connections, city)",
        "score": phrase("(state): your points if the game ended now"),
        "segments": phrase("(connections): their total length"),
        "self.map": phrase("cities and connections"),
        "self.map.cities": phrase("each has a name, x and y"),
        "self.map.connections": phrase("all of them, owned or not"),
        "state.acquired": phrase("your connections"),
        "state.cards": phrase("blue, green, red and white"),
        "state.cards.of": phrase("(colour): how many you hold"),
        "state.cards.size": phrase("how many cards you hold"),
        "state.destinations": phrase("your two pairs of cities"),
        "state.others": phrase("each opponent’s connections"),
        "state.rails": phrase("how many you have left"),
        "first": phrase("a city of a connection or destination"),
        "second": phrase("its other city"),
        "length": phrase("of a connection: 3, 4 or 5"),
        "colour": phrase("of a connection"),
    }

    def house_bots(self) -> dict[str, dict[str, str]]:
        folder = Path(strategies.__file__).parent
        files = {"Planner": ["planner.py"], "Surveyor": ["surveyor.py", "_survey.py"]}
        return {  # The others have too few lines to tell a copy.
            bot: {name: (folder / name).read_text("utf-8") for name in names}
            for bot, names in files.items()
        }

    def judge(self, source: Source, so_far: Verdict | None, heartbeat: Heartbeat) -> Verdict:
        return in_a_child(judging.judge, source, so_far, heartbeat=heartbeat)

    def say(self, finding: Finding) -> str:
        return judging.say(finding) or errors.say(finding)
