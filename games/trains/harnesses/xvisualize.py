"""xvisualize: draw a map."""

from games.trains.drawing import draw_map
from games.trains.harnesses.command import run, tell
from games.trains.harnesses.options import Options
from games.trains.input.questions import read_xvisualize
from games.trains.input.sources import Source

SUMMARY = "Reads a map, and prints it as an SVG picture."


def main() -> int:
    return run("xvisualize", SUMMARY, answer, Options)


def answer(source: Source, options: Options) -> str:
    given = read_xvisualize(source, strict=options.strict)
    tell(given.notices)
    return draw_map(given.map) + "\n"
