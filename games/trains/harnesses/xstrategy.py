"""xstrategy: what would Hold-10 do?"""

from games.trains import strategies
from games.trains.harnesses.command import json_line, run, tell
from games.trains.harnesses.options import Options
from games.trains.input.questions import read_xstrategy
from games.trains.input.sources import Source
from games.trains.input.writing import action_to_json

SUMMARY = "Reads a map and a player's state, and prints the action that Hold-10 takes."


def main() -> int:
    return run("xstrategy", SUMMARY, answer, Options)


def answer(source: Source, options: Options) -> str:
    given = read_xstrategy(source, strict=options.strict)
    tell(given.notices)
    strategy = strategies.load("Hold-10")(given.map, options.rules)
    return json_line(action_to_json(strategy.play(given.state)))
