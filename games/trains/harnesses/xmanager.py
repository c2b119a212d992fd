"""xmanager: play a tournament."""

from argparse import Namespace

from games.trains.harnesses.command import json_line, run
from games.trains.harnesses.entering import open_players, read
from games.trains.harnesses.options import parse_flags
from games.trains.harnesses.playing import play_tournament, result_to_json
from games.trains.input import Source

SUMMARY = (
    "Reads a map, two or more players and the cards, plays a tournament, and prints its winners "
    "and misbehavers."
)
FLAGS = ("--strict", "--rules", "--seed", "--strategies", "--sandbox", "--explain", "--record")


def main() -> int:
    return run("xmanager", parse_flags("xmanager", SUMMARY, *FLAGS), answer)


def answer(source: Source, options: Namespace) -> str:
    given = read(source, options)
    with open_players(given, options) as players:
        return json_line(result_to_json(play_tournament(players, given, options)))
