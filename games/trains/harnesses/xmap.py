"""xmap: do two cities form a destination?"""

from argparse import Namespace

from games.trains.harnesses.command import json_line, run, tell
from games.trains.harnesses.options import parse_flags
from games.trains.input import Source
from games.trains.input.questions import Question
from games.trains.map import Destinations

SUMMARY = "Reads two city names and a map, and prints whether some path joins the two cities."


def main() -> int:
    return run("xmap", parse_flags("xmap", SUMMARY, "--strict"), answer)


def answer(source: Source, options: Namespace) -> str:
    question = Question(source, strict=options.strict)
    game_map, first, second = question.xmap()
    tell(question.notices)
    return json_line(Destinations(game_map).joins(first, second))
