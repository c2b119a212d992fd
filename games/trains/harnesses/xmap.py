"""xmap: do two cities form a destination?"""

from games.trains.harnesses.command import json_line, run, tell
from games.trains.harnesses.options import Options
from games.trains.input.questions import read_xmap
from games.trains.input.sources import Source
from games.trains.map import Destinations

SUMMARY = "Reads two city names and a map, and prints whether some path joins the two cities."


def main() -> int:
    return run("xmap", SUMMARY, answer, Options)


def answer(source: Source, options: Options) -> str:
    given = read_xmap(source, strict=options.strict)
    tell(given.notices)
    return json_line(Destinations(given.map).joins(given.first, given.second))
