"""xgenerate: make up a tournament's input, or a folder of tests."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from random import Random

from games.common.text import counted
from games.trains import generator
from games.trains.harnesses import xmanager
from games.trains.harnesses.command import exit_status, say, show, tell
from games.trains.harnesses.files import refusing, write_whole
from games.trains.harnesses.options import add_flags, new_parser, seed, whole_number
from games.trains.input import BadInput, Problem, Source, limits
from games.trains.input.entrants import MIN_PLAYERS
from games.trains.input.writing import tournament_to_text

SUMMARY = (
    "Prints a random map, players and cards, as xmanager reads them, or writes a folder of such "
    "inputs with the outputs that xmanager gives."
)
USUAL_PAIRS = 10
MAX_PLAYERS_UNASKED = 30


def main() -> int:
    parser = new_parser("xgenerate", SUMMARY, "--seed 7 --players 20 | xmanager --explain")
    number = partial(parser.add_argument, metavar="N")
    number("--seed", type=seed, help="the same seed gives the same (default: any)")
    about = f"(default: {MIN_PLAYERS} to {MAX_PLAYERS_UNASKED}, by the seed)"
    number("--players", type=whole_number(MIN_PLAYERS, limits.MAX_PLAYERS), help=about)
    about = f"with twice as many connections (default: {generator.CITIES})"
    number(
        "--cities", type=whole_number(2, limits.MAX_CITIES), default=generator.CITIES, help=about
    )
    about = "write N-in.json and N-out.json here"
    parser.add_argument("--folder", type=Path, metavar="DIR", help=about)
    about = f"how many to write in the folder (default: {USUAL_PAIRS})"
    number("--pairs", type=whole_number(1, 10_000), help=about)
    options = add_flags(parser, "--rules").parse_args()
    if options.pairs and not options.folder:
        parser.error("--pairs needs --folder DIR to write them in")
    return exit_status(lambda: _generate(options))


def _generate(options: Namespace) -> None:
    chosen = options.seed
    if chosen is None:
        chosen = Random().randrange(1_000_000)
        say(f"To get the same again, use --seed {chosen}")
    random = Random(str(chosen))  # as text, since Random ignores the sign of a number
    if options.folder:
        _write_pairs(options.folder, random, options)
    else:
        show(_random_input(random, options))


def _random_input(random: Random, options: Namespace) -> str:
    # The players come last, so that a seed has one map and deck however many there are.
    game_map = generator.random_map(random, options.cities)
    cards = generator.random_cards(random)
    count = options.players or random.randint(MIN_PLAYERS, MAX_PLAYERS_UNASKED)
    return tournament_to_text(game_map, generator.random_players(random, count), cards)


def _write_pairs(folder: Path, random: Random, options: Namespace) -> None:
    numbers = range(1, (options.pairs or USUAL_PAIRS) + 1)
    pairs = [(folder / f"{n}-in.json", folder / f"{n}-out.json") for n in numbers]
    with refusing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if taken := next((path for pair in pairs for path in pair if path.exists()), None):
            raise BadInput([Problem(str(taken), "", "is there already. Choose another folder")])
    # Our seed makes the inputs, and is not the one that shuffles.
    unshuffled = Namespace(**vars(options) | {"seed": None})
    fit_the_course = options.cities <= limits.COURSE_CITIES
    for input_path, output_path in pairs:
        given = _random_input(random, options).encode()
        expected = xmanager.answer(Source(input_path.name, given), unshuffled)
        write_whole(str(input_path), [given])
        write_whole(str(output_path), [expected.encode()])
        fit_the_course &= len(given) <= limits.COURSE_FILE_KB * 1024
    if not fit_the_course:
        tell([Problem(str(folder), "", "these tests are larger than the course allows")])
    say(f"Wrote {counted(len(pairs), 'pair')} in {folder}.")
