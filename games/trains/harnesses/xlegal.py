"""xlegal: may a player acquire a connection?"""

from argparse import Namespace

from games.trains.harnesses.command import json_line, run, tell
from games.trains.harnesses.options import parse_flags
from games.trains.input import Source
from games.trains.input.questions import Question
from games.trains.rules import fault_in

SUMMARY = "Reads a map, a player's state and a connection, and prints whether it may be acquired."


def main() -> int:
    return run("xlegal", parse_flags("xlegal", SUMMARY, "--strict"), answer)


def answer(source: Source, options: Namespace) -> str:
    question = Question(source, strict=options.strict)
    game_map, state, connection = question.xlegal()
    tell(question.notices)
    return json_line(fault_in(game_map.connections, state, connection) is None)
