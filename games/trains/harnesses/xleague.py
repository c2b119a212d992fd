"""xleague: play a league, or compare two versions of a bot."""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from games.common.processes import CORES
from games.common.spreadsheets import to_csv
from games.common.text import printable
from games.trains import league, roster, sample
from games.trains.dealer import new_seed
from games.trains.harnesses import entering, league_table
from games.trains.harnesses.command import exit_status, json_line, read_input, say, show, tell
from games.trains.harnesses.files import refusing, write_whole
from games.trains.harnesses.options import add_flags, new_parser, seed, whole_number, writable_file
from games.trains.harnesses.progress import ProgressLine
from games.trains.input import BadInput, Entrant, Problem, Source, TournamentInput
from games.trains.input.entrants import MIN_PLAYERS
from games.trains.input.tournament import read_only_map, read_without_cards
from games.trains.plugins.folder import as_plugin
from games.trains.rules import TABLE_SIZE

SUMMARY = (
    "Reads a map and two or more players, plays many deals with rotated seats, and prints each "
    "player's score with its 95% interval. With --strategies and no players, it enters every file."
)
COMPARING_DEALS = 500
MAX_JOBS = 61  # Windows allows no more.
VERSIONS = (Entrant("New", "New"), Entrant("Old", "Old"))


def main() -> int:
    options = _parse_arguments()
    return exit_status(lambda: _run(options))


def _parse_arguments() -> Namespace:
    parser = new_parser("xleague", SUMMARY, "--strategies bots --csv grades.csv < map.json")
    add = parser.add_argument
    about = f"how many deals to play (default: {league.DEALS}, or {COMPARING_DEALS} to compare)"
    add("--deals", type=whole_number(1, sys.maxsize), metavar="N", help=about)
    add(
        "--seed", type=seed, metavar="N", help="the same seed repeats a league (default: a new one)"
    )
    about = f"the players at a table (default: {league.SEATS})"
    add("--seats", type=whole_number(2, TABLE_SIZE), default=league.SEATS, metavar="N", help=about)
    cores, about = min(CORES, MAX_JOBS), "processes to use (default: every core)"
    add("--jobs", type=whole_number(1, MAX_JOBS), default=cores, metavar="N", help=about)
    add("--csv", type=writable_file, metavar="FILE", help="write the standings for a spreadsheet")
    about = "say whether the strategy file NEW is better than OLD; with no map, they play on Europe"
    add("--compare", type=Path, nargs=2, metavar=("NEW", "OLD"), help=about)
    options = add_flags(parser, "--rules", "--strategies", "--sandbox").parse_args()
    if options.compare and options.strategies:
        parser.error("--compare takes its two files, and no --strategies")
    return options


def _run(options: Namespace) -> None:
    given, plugins = _two_versions(options) if options.compare else _entrants(options)
    tell(given.notices)
    deals = options.deals or (COMPARING_DEALS if options.compare else league.DEALS)
    chosen_seed = new_seed() if options.seed is None else options.seed
    plan = league.League(given.map, given.players, deals, chosen_seed, options.seats, options.rules)
    entering.build_sandbox(plugins, options)
    with closing(ProgressLine()) as line:
        totals = league.play_everywhere(
            plan,
            plugins,
            options.jobs,
            lambda games: line.show(f"Game {games:,} of {plan.games:,}"),
        )
    _report(plan, league.standings(plan, totals), options)


def _entrants(options: Namespace) -> tuple[TournamentInput, roster.Plugins]:
    files = roster.plugin_names(options.strategies)
    given = read_without_cards(
        read_input("xleague"),
        strategies=roster.strategy_names(options.strategies),
        stand_ins=[Entrant(name, name) for name in files],
    )
    if len(given.players) < MIN_PLAYERS:
        message = "found 1 strategy file; a league needs two, or a list of players"
        raise BadInput([Problem(options.strategies, "", message)])
    return given, entering.plugins(given, options)


def _two_versions(options: Namespace) -> tuple[TournamentInput, roster.Plugins]:
    for file in options.compare:
        with refusing(file):
            file.open("rb").close()
    source = None if sys.stdin.isatty() else read_input("xleague")
    if not (source and source.data.strip()):
        source = Source("Europe", (sample.FOLDER / "map.json").read_bytes())
    game_map, notices = read_only_map(source)
    plugins = {
        strategy: as_plugin(file, is_trusted=not options.sandbox, opt_out=entering.OPT_OUT)
        for (_, strategy), file in zip(VERSIONS, options.compare, strict=True)
    }
    return TournamentInput(game_map, VERSIONS, None, notices), plugins


def _report(plan: league.League, standings: list[league.Standing], options: Namespace) -> None:
    result = league.to_json(plan.seed, plan.deals, standings)
    if sys.stderr.isatty():
        say(league_table.as_text(standings))
    if len(standings) == MIN_PLAYERS and (options.compare or sys.stderr.isatty()):
        new, old = sorted(standings, key=lambda row: row.name != plan.entrants[0][0])
        verdict = league.compare(new, old)
        say(f"Is {printable(new.name)} better than {printable(old.name)}? {verdict.sentence}")
        if options.compare:
            result |= {"better": verdict.is_better, "deals_needed": verdict.deals_needed}
    show(json_line(result))
    if options.csv:
        write_whole(options.csv, [to_csv(league.csv_rows(standings))])
