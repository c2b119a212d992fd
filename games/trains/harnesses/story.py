"""The story of a game or a tournament, on standard error."""

import sys
from collections.abc import Iterable, Iterator

from games.common.text import isolated, safe_text
from games.trains.events import Ejected, Ended, Ranked, Scored
from games.trains.manager import CHEATING, Outcome, Table, Tournament
from games.trains.narration import narrate, narrate_stop


def told(tournament: Tournament, *, in_full: bool) -> Iterator[Table]:
    """Plays the tournament, and tells of each table: in full, or its ejections and winners."""
    kinds = (Ejected, Ended, Scored, Ranked) if in_full else (Ejected, Ranked)
    for table in tournament.play():
        place = f"Round {table.round}, table {table.number:,} of {table.tables_in_round:,}"
        _say(f"{place}: {_names(table.seats)}")
        for event in table.events:
            if isinstance(event, kinds):
                turn = f"Turn {event.turn}: " if isinstance(event, Ejected) and event.turn else ""
                _say(f"  {turn}{narrate(event)}")
        yield table
    _tell_outcome(tournament.outcome)


def tell_game(table: Table) -> None:
    """Every event, since there is only one table."""
    for event in table.events:
        _say(narrate(event))


def tell_shortage(destinations: int, needed: int) -> None:
    _say(f"The players need {needed} destinations, and the map has {destinations}.")


def _tell_outcome(outcome: Outcome) -> None:
    for ejected in outcome.ejections:
        if ejected.call in ("start", "end"):
            _say(narrate(ejected))
    if reason := narrate_stop(outcome.stop):
        _say(reason)
    if outcome.stop == "not enough destinations":
        tell_shortage(outcome.destinations, outcome.destinations_needed)
    elif outcome.stop != "no map proposed":
        for heading, cheated in (("Cheaters", True), ("Crashed or timed out", False)):
            if names := [e.player for e in outcome.ejections if (e.kind in CHEATING) == cheated]:
                _say(f"{heading}: {_names(sorted(names))}")
        _say(f"Winners: {_names(outcome.winners) or 'nobody'}")


def _names(players: Iterable[str]) -> str:
    return ", ".join(map(isolated, players))


def _say(line: str) -> None:
    # A remote player's name or answer must not be able to steer the terminal.
    print(safe_text(line), file=sys.stderr)
