"""xlegal: may a player acquire a connection?"""

from games.trains.harnesses.command import json_line, run, tell
from games.trains.harnesses.options import Options
from games.trains.input.questions import read_xlegal
from games.trains.input.sources import Source
from games.trains.rules import objection

SUMMARY = "Reads a map, a player's state and a connection, and prints whether it may be acquired."


def main() -> int:
    return run("xlegal", SUMMARY, answer, Options)


def answer(source: Source, options: Options) -> str:
    given = read_xlegal(source, strict=options.strict)
    tell(given.notices)
    return json_line(objection(given.map.connections, given.state, given.connection) is None)
