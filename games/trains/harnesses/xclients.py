"""xclients: play in a server's tournament."""

from argparse import Namespace

from games.trains import roster
from games.trains.harnesses.command import run, say, tell
from games.trains.harnesses.entering import open_players
from games.trains.harnesses.options import add_flags, new_parser
from games.trains.input import BadInput, Problem, Source, read_tournament
from games.trains.input.tournament import read_without_cards
from games.trains.remote.addresses import LOOPBACK, host, port
from games.trains.remote.client import play_all

SUMMARY = (
    "Reads a map and players, signs the players up with a server in order, and plays them until "
    "its tournament is over."
)


def main() -> int:
    parser = new_parser("xclients", SUMMARY, "45678 < 1-in.json")
    parser.add_argument("port", type=port, metavar="PORT", help="the server's port")
    about = f"the server's address (default: {LOOPBACK})"
    parser.add_argument("host", nargs="?", type=host, default=LOOPBACK, metavar="HOST", help=about)
    add_flags(parser, "--strict", "--rules", "--strategies", "--sandbox")
    return run("xclients", parser.parse_args(), answer)


def answer(source: Source, options: Namespace) -> str:
    strategies = roster.strategy_names(options.strategies)
    if options.strict:
        read_tournament([source], strategies=strategies, strict=True)
    # One player is enough, since the others may come from elsewhere.
    given = read_without_cards(source, strategies=strategies, min_players=1)
    tell(given.notices)
    with open_players(given, options) as players:
        try:
            play_all(players, options.host, options.port, say)
        except OSError as error:
            address = f"{options.host}, port {options.port}"
            raise BadInput([Problem("", "", f"Found no server at {address}: {error}")]) from error
    return ""
