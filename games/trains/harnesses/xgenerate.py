"""xgenerate: make up a tournament's input, or a folder of tests."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from random import Random

from games.trains import generator
from games.trains.english import counted
from games.trains.harnesses import xmanager
from games.trains.harnesses.command import exit_status, show, tell
from games.trains.harnesses.files import refusing, write_whole
from games.trains.harnesses.options import Options, seed, whole_number
from games.trains.input import limits
from games.trains.input.entrants import MIN_PLAYERS
from games.trains.input.problems import BadInput, Problem
from games.trains.input.sources import Source
from games.trains.input.writing import tournament_to_text

SUMMARY = (
    "Prints a random map, players and cards, as xmanager reads them, or writes a folder of such "
    "inputs with the outputs that xmanager gives."
)
USUAL_PAIRS = 10
MOST_PLAYERS_UNASKED = 30


class GeneratorOptions(Options):
    takes = ("--rules",)
    example = "--seed 7 --players 20 | xmanager --explain"

    players: int | None = None
    cities: int = generator.CITIES
    folder: Path | None = None
    pairs: int | None = None

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--seed", type=seed, metavar="N", help="the same seed gives the same (default: any)")
        add(
            "--players",
            type=whole_number(MIN_PLAYERS, limits.MAX_PLAYERS),
            metavar="N",
            help=f"(default: {MIN_PLAYERS} to {MOST_PLAYERS_UNASKED}, by the seed)",
        )
        add(
            "--cities",
            type=whole_number(2, limits.MAX_CITIES),
            metavar="N",
            help=f"with twice as many connections (default: {generator.CITIES})",
        )
        add("--folder", type=Path, metavar="DIR", help="write N-in.json and N-out.json here")
        add(
            "--pairs",
            type=whole_number(1, 10_000),
            metavar="N",
            help=f"how many to write in the folder (default: {USUAL_PAIRS})",
        )


def main() -> int:
    options = GeneratorOptions.parse("xgenerate", SUMMARY)
    if options.pairs and not options.folder:
        options.parser("xgenerate", SUMMARY).error("--pairs needs --folder DIR to write them in")
    return exit_status(lambda: _generate(options))


def _generate(options: GeneratorOptions) -> None:
    chosen = options.seed
    if chosen is None:
        chosen = Random().randrange(1_000_000)
        print(f"To get the same again, use --seed {chosen}", file=sys.stderr)
    random = Random(str(chosen))  # as text, since Random ignores the sign of a number
    if options.folder:
        _write_pairs(options.folder, random, options)
    else:
        show(_random_input(random, options))


def _random_input(random: Random, options: GeneratorOptions) -> str:
    # The players come last, so that a seed has one map and deck however many there are.
    game_map = generator.random_map(random, options.cities)
    cards = generator.random_cards(random)
    count = options.players or random.randint(MIN_PLAYERS, MOST_PLAYERS_UNASKED)
    return tournament_to_text(game_map, generator.random_players(random, count), cards)


def _write_pairs(folder: Path, random: Random, options: GeneratorOptions) -> None:
    numbers = range(1, (options.pairs or USUAL_PAIRS) + 1)
    pairs = [(folder / f"{n}-in.json", folder / f"{n}-out.json") for n in numbers]
    with refusing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if taken := next((path for pair in pairs for path in pair if path.exists()), None):
            raise BadInput([Problem(str(taken), "", "is there already. Choose another folder")])
    unshuffled = Options()  # Our seed makes the inputs, and is not the one that shuffles.
    unshuffled.rules = options.rules
    fit_the_course = options.cities <= limits.COURSE_CITIES
    for input_path, output_path in pairs:
        given = _random_input(random, options).encode()
        expected = xmanager.answer(Source(input_path.name, given), unshuffled)
        write_whole(str(input_path), [given])
        write_whole(str(output_path), [expected.encode()])
        fit_the_course &= len(given) <= limits.COURSE_FILE_KB * 1024
    if not fit_the_course:
        tell([Problem(str(folder), "", "these tests are larger than the course allows")])
    print(f"Wrote {counted(len(pairs), 'pair')} in {folder}.", file=sys.stderr)
