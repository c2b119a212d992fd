"""xvisualize: draw a map."""

from argparse import Namespace

from games.trains.drawing.svg import draw_map
from games.trains.harnesses.command import run, tell
from games.trains.harnesses.options import parse_flags
from games.trains.input import Source
from games.trains.input.questions import Question

SUMMARY = "Reads a map, and prints it as an SVG picture."


def main() -> int:
    return run("xvisualize", parse_flags("xvisualize", SUMMARY, "--strict"), answer)


def answer(source: Source, options: Namespace) -> str:
    question = Question(source, strict=options.strict)
    game_map = question.xvisualize()
    tell(question.notices)
    return draw_map(game_map) + "\n"
