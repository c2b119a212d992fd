"""xclients: play in a server's tournament."""

import sys
from argparse import ArgumentParser

from games.trains import roster
from games.trains.harnesses.command import run, tell
from games.trains.harnesses.options import Options
from games.trains.input.inputs import read_tournament
from games.trains.input.network_inputs import read_xclients
from games.trains.input.problems import BadInput, Problem
from games.trains.input.sources import Source
from games.trains.remote.addresses import LOOPBACK, host, port
from games.trains.remote.client import play_all

SUMMARY = (
    "Reads a map and players, signs the players up with a server in order, and plays them until "
    "its tournament is over."
)


class ClientOptions(Options):
    takes = ("--strict", "--rules", "--strategies")
    needs_arguments = True
    example = "45678 < 1-in.json"

    port: int
    host: str

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("port", type=port, metavar="PORT", help="the server's port")
        parser.add_argument(
            "host",
            nargs="?",
            type=host,
            default=LOOPBACK,
            metavar="HOST",
            help=f"the server's address (default: {LOOPBACK})",
        )


def main() -> int:
    return run("xclients", SUMMARY, answer, ClientOptions)


def answer(source: Source, options: ClientOptions) -> str:
    strategies = roster.strategy_names(options.strategies)
    if options.strict:
        read_tournament([source], strategies=strategies, strict=True)
    given = read_xclients(source, strategies=strategies)
    tell(given.notices)
    with roster.enter(given.players, given.map, options.rules, options.strategies) as players:
        try:
            play_all(players, options.host, options.port, _say)
        except OSError as error:
            address = f"{options.host}, port {options.port}"
            raise BadInput([Problem("", "", f"Found no server at {address}: {error}")]) from error
    return ""


def _say(line: str) -> None:
    sys.stderr.write(f"{line}\n")  # in one piece, because each player has a thread
