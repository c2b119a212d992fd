"""xserver: play a tournament among the clients that sign up over TCP."""

import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable

from games.trains import roster
from games.trains.harnesses.command import json_line, run, tell
from games.trains.harnesses.options import Options
from games.trains.harnesses.playing import play_tournament, result_to_json
from games.trains.input.entrants import Entrant
from games.trains.input.inputs import TournamentInput, read_tournament
from games.trains.input.network_inputs import read_xserver
from games.trains.input.problems import BadInput, Problem
from games.trains.input.sources import Source
from games.trains.input.writing import tournament_result_to_json
from games.trains.map import Destinations, Map
from games.trains.player import ANSWER_SECONDS
from games.trains.remote.addresses import LOOPBACK, host, listen, port
from games.trains.remote.lobby import FEWEST_PLAYERS, Lobby
from games.trains.remote.proxy import ProxyPlayer

SUMMARY = (
    "Reads a tournament's input and uses its cards. Lets clients sign up over TCP, plays a "
    "tournament among them, and prints its winners and misbehavers."
)

_LONGEST_SECONDS = 86_400
_NO_MAP = Map(width=10, height=10, cities=(), connections=())


class ServerOptions(Options):
    takes = ("--strict", "--rules", "--seed", "--explain", "--record")
    needs_arguments = True
    example = "45678 < 1-in.json"

    port: int
    host: str = LOOPBACK
    wait: float = 20.0
    timeout: float = ANSWER_SECONDS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("port", type=port, metavar="PORT", help="0 takes any free port")
        parser.add_argument(
            "--host",
            type=host,
            help=f"the address to listen on (default: {self.host}; 0.0.0.0 is all)",
        )
        for flag, meaning in (
            ("--wait", f"each of the two waits for sign-ups (default: {self.wait:g})"),
            ("--timeout", f"the time for each answer (default: {self.timeout:g})"),
        ):
            parser.add_argument(flag, type=seconds, metavar="SECONDS", help=meaning)


def main() -> int:
    return run("xserver", SUMMARY, answer, ServerOptions)


def answer(source: Source, options: ServerOptions) -> str:
    shuffled = options.seed is not None
    if options.strict:
        read_tournament([source], strategies=roster.strategy_names(), strict=True)
    _, notices = read_xserver(source, players=FEWEST_PLAYERS, shuffled=shuffled)
    tell(notices)
    with Lobby(_listen(options), _say, strict=options.strict) as lobby:
        wires = lobby.sign_up(options.wait)
        if not wires:
            if options.record:
                _say(f"There is nothing to record in {options.record}.")
            return json_line(tournament_result_to_json([], []))
        # Only now is it known how many opening hands the deck must deal.
        cards, _ = read_xserver(source, players=len(wires), shuffled=shuffled)
        _say(f"The tournament starts with {len(wires)} players.")
        players = {name: ProxyPlayer(wire, options.timeout) for name, wire in wires.items()}
        entrants = tuple(Entrant(name, "remote") for name in players)
        given = TournamentInput(_best_map(players.values()), entrants, cards, notices)
        return json_line(result_to_json(play_tournament(players, given, options, list_tables=True)))


def seconds(text: str) -> float:
    if not 0 < float(text) <= _LONGEST_SECONDS:
        raise ArgumentTypeError(f"expected more than 0 and at most {_LONGEST_SECONDS:,} seconds")
    return float(text)


def _listen(options: ServerOptions) -> socket.socket:
    try:
        listener = listen(options.host, options.port)
    except OSError as error:
        address = f"{options.host}, port {options.port}"
        raise BadInput([Problem("", "", f"Cannot listen on {address}: {error}")]) from error
    _say(f"Listening on {options.host}, port {listener.getsockname()[1]}, for {options.wait:g} s.")
    return listener


def _best_map(players: Iterable[ProxyPlayer]) -> Map:
    """What the record shows if the manager plays on none of the proposals."""
    maps = (player.proposal for player in players if isinstance(player.proposal, Map))
    return max(maps, key=lambda each: len(Destinations(each)), default=_NO_MAP)


def _say(line: str) -> None:
    print(line, file=sys.stderr)
