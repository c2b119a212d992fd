"""xmanager: play a tournament."""

from games.trains import roster
from games.trains.harnesses.command import json_line, run, tell
from games.trains.harnesses.options import Options
from games.trains.harnesses.playing import play_tournament, result_to_json
from games.trains.input.inputs import read_tournament
from games.trains.input.sources import Source

SUMMARY = (
    "Reads a map, two or more players and the cards, plays a tournament, and prints its winners "
    "and misbehavers."
)


class ManagerOptions(Options):
    takes = ("--strict", "--rules", "--seed", "--strategies", "--explain", "--record")


def main() -> int:
    return run("xmanager", SUMMARY, answer, ManagerOptions)


def answer(source: Source, options: Options) -> str:
    given = read_tournament(
        [source],
        strategies=roster.strategy_names(options.strategies),
        strict=options.strict,
        shuffled=options.seed is not None,
    )
    tell(given.notices)
    with roster.enter(given.players, given.map, options.rules, options.strategies) as players:
        return json_line(result_to_json(play_tournament(players, given, options)))
