"""xref: play one game."""

from argparse import Namespace

from games.trains.dealer import Dealer
from games.trains.harnesses import story
from games.trains.harnesses.command import json_line, run
from games.trains.harnesses.entering import open_players, read
from games.trains.harnesses.options import parse_flags
from games.trains.input import Source
from games.trains.input.writing import NOT_ENOUGH_DESTINATIONS, game_result_to_json
from games.trains.manager import Table
from games.trains.referee import Referee
from games.trains.rules import TABLE_SIZE, destinations_needed

SUMMARY = (
    "Reads a map, 2 to 8 players and the cards, plays one game, and prints its ranking and "
    "misbehavers."
)
FLAGS = ("--strict", "--rules", "--seed", "--strategies", "--sandbox", "--explain")


def main() -> int:
    return run("xref", parse_flags("xref", SUMMARY, *FLAGS), answer)


def answer(source: Source, options: Namespace) -> str:
    given = read(source, options, max_players=TABLE_SIZE)
    dealer = Dealer(given.map, given.cards, options.rules, options.seed)
    if len(dealer.destinations) < (needed := destinations_needed(len(given.players))):
        if options.explain:
            story.tell_shortage(len(dealer.destinations), needed)
        return json_line(NOT_ENOUGH_DESTINATIONS)
    with open_players(given, options) as players:
        events = Referee(players, dealer.config()).play()
    table = Table(round=1, number=1, tables_in_round=1, seats=tuple(players), events=events)
    if options.explain:
        story.tell_game(table)
    misbehavers = [ejected.player for ejected in table.ejections]
    return json_line(game_result_to_json(table.ranking, misbehavers))
