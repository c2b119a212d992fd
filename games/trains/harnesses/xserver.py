"""xserver: play a tournament among the clients that sign up over TCP."""

import socket
from argparse import Namespace
from collections.abc import Iterable

from games.trains import roster
from games.trains.harnesses.command import json_line, run, say, tell
from games.trains.harnesses.options import add_flags, new_parser, seconds
from games.trains.harnesses.playing import play_tournament, result_to_json
from games.trains.input import BadInput, Entrant, Problem, Source, TournamentInput, read_tournament
from games.trains.input.tournament import read_xserver
from games.trains.input.writing import tournament_result_to_json
from games.trains.map import Destinations, Map
from games.trains.player import ANSWER_SECONDS
from games.trains.remote.addresses import LOOPBACK, host, listen, port
from games.trains.remote.lobby import MIN_SIGN_UPS, Lobby
from games.trains.remote.proxy import ProxyPlayer

SUMMARY = (
    "Reads a tournament's input and uses its cards. Lets clients sign up over TCP, plays a "
    "tournament among them, and prints its winners and misbehavers."
)

WAIT_SECONDS = 20.0
_NO_MAP = Map(width=10, height=10, cities=(), connections=())


def main() -> int:
    parser = new_parser("xserver", SUMMARY, "45678 < 1-in.json")
    parser.add_argument("port", type=port, metavar="PORT", help="0 takes any free port")
    about = f"the address to listen on (default: {LOOPBACK}; 0.0.0.0 is all)"
    parser.add_argument("--host", type=host, default=LOOPBACK, help=about)
    for flag, default, meaning in (
        ("--wait", WAIT_SECONDS, "each of the two waits for sign-ups"),
        ("--timeout", ANSWER_SECONDS, "the time for each answer"),
    ):
        about = f"{meaning} (default: {default:g})"
        parser.add_argument(flag, type=seconds, default=default, metavar="SECONDS", help=about)
    add_flags(parser, "--strict", "--rules", "--seed", "--explain", "--record")
    return run("xserver", parser.parse_args(), answer)


def answer(source: Source, options: Namespace) -> str:
    shuffled = options.seed is not None
    if options.strict:
        read_tournament([source], strategies=roster.strategy_names(), strict=True)
    _, notices = read_xserver(source, players=MIN_SIGN_UPS, shuffled=shuffled)
    tell(notices)
    with Lobby(_listen(options), say, strict=options.strict) as lobby:
        wires = lobby.sign_up(options.wait)
        if not wires:
            if options.record:
                say(f"There is nothing to record in {options.record}.")
            return json_line(tournament_result_to_json([], []))
        # Only now is it known how many opening hands the deck must deal.
        cards, _ = read_xserver(source, players=len(wires), shuffled=shuffled)
        say(f"The tournament starts with {len(wires)} players.")
        players = {name: ProxyPlayer(wire, options.timeout) for name, wire in wires.items()}
        entrants = tuple(Entrant(name, "remote") for name in players)
        given = TournamentInput(_best_map(players.values()), entrants, cards, notices)
        return json_line(result_to_json(play_tournament(players, given, options, list_tables=True)))


def _listen(options: Namespace) -> socket.socket:
    try:
        listener = listen(options.host, options.port)
    except OSError as error:
        address = f"{options.host}, port {options.port}"
        raise BadInput([Problem("", "", f"Cannot listen on {address}: {error}")]) from error
    say(f"Listening on {options.host}, port {listener.getsockname()[1]}, for {options.wait:g} s.")
    return listener


def _best_map(players: Iterable[ProxyPlayer]) -> Map:
    """What the record shows if the manager plays on none of the proposals."""
    maps = (player.proposal for player in players if isinstance(player.proposal, Map))
    return max(maps, key=lambda each: len(Destinations(each)), default=_NO_MAP)
