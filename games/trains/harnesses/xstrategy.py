"""xstrategy: what would Hold-10 do?"""

from argparse import Namespace

from games.trains import strategies
from games.trains.harnesses.command import json_line, run, tell
from games.trains.harnesses.options import parse_flags
from games.trains.input import Source
from games.trains.input.questions import Question
from games.trains.input.writing import action_to_json

SUMMARY = "Reads a map and a player's state, and prints the action that Hold-10 takes."


def main() -> int:
    return run("xstrategy", parse_flags("xstrategy", SUMMARY, "--strict"), answer)


def answer(source: Source, options: Namespace) -> str:
    question = Question(source, strict=options.strict)
    game_map, state = question.xstrategy()
    tell(question.notices)
    strategy = strategies.load("Hold-10")(game_map, options.rules)
    return json_line(action_to_json(strategy.play(state)))
