"""xmanager: play a tournament."""

from games.trains import roster
from games.trains.formats.inputs import read_tournament
from games.trains.formats.problems import BadInput, Problem
from games.trains.formats.sources import Source
from games.trains.formats.writing import NOT_ENOUGH_DESTINATIONS, tournament_result_to_json
from games.trains.harnesses.command import Options, json_line, run, tell
from games.trains.manager import Outcome, TooManyTurns, Tournament

SUMMARY = (
    "Reads a map, two or more players and the cards, plays a tournament, and prints its winners "
    "and misbehavers."
)


def main() -> int:
    return run("xmanager", SUMMARY, answer, plays=True)


def answer(source: Source, options: Options) -> str:
    given = read_tournament(
        [source],
        strategies=roster.strategy_names(),
        strict=options.strict,
        shuffled=options.seed is not None,
    )
    tell(given.notices)
    try:
        with roster.enter(given.players, given.map, options.rules) as players:
            tournament = Tournament(players, given.cards, options.rules, options.seed)
            for _ in tournament.play():
                pass
    except TooManyTurns as limit:
        raise BadInput([Problem(source.name, "", str(limit))]) from limit
    return json_line(result_to_json(tournament.outcome))


def result_to_json(outcome: Outcome) -> object:
    if outcome.stop == "not enough destinations":
        return NOT_ENOUGH_DESTINATIONS
    return tournament_result_to_json(outcome.winners, outcome.misbehavers)
