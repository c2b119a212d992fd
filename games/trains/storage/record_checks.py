"""Whether a record's events hang together, so that whatever shows them cannot fail.

This is book-keeping and not judging: nobody moves out of turn or spends what they do not have,
and every name is known. Whether a score or an ejection was right is left alone, and the limits
are the format's own, so that a later change of the rules locks no old record out.
"""

import re
from itertools import pairwise

from games.common.phrases import phrase
from games.trains import events
from games.trains.events import Ejected, Event, Fault
from games.trains.input.limits import MAX_CARDS
from games.trains.manager import WITHOUT_A_MAP, Outcome, Table
from games.trains.state import Game, apply
from games.trains.storage.old_faults import NEED_A_CONNECTION
from games.trains.storage.record_header import Header
from games.trains.storage.stored_table import Damaged

_MAX_SEATS = 8
_MAX_RAILS = 45  # which also keeps the search for a longest path short
_MAX_EVENTS = 20_000  # at one table; the largest deck gives about 6,000
_MAX_NUMBER = 1_000_000
_MAX_STATUS = 2**32  # of a process that has ended, on Windows

_LETTERS: dict[type[Event], str] = {
    events.Began: "B",
    events.SetUp: "s",
    events.Drew: "t",
    events.Passed: "t",
    events.Acquired: "t",
    events.LastRound: "L",
    events.Ended: "E",
    events.Scored: "p",
    events.Ranked: "R",
}
_EJECTION_LETTERS = {"setup": "s", "pick": "s", "play": "t", "more": "t", "win": "w"}


class Bracket:
    """Follows a tournament from table to table. Every method raises Damaged."""

    def __init__(self, header: Header) -> None:
        self._cities = {city.name for city in header.map.cities}
        self._connections = set(header.map.connections)
        self._entrants = {name for name, _ in header.players}
        self._seated: set[str] = set()  # in any round
        self._waiting: set[str] = set()  # for a seat in this round
        self._through = set(self._entrants)  # to the next round
        self._round = self._number = self._tables_in_round = 0
        self._ejections: dict[str, Ejected] = {}

    def add_table(self, table: Table) -> None:
        if self._number == self._tables_in_round:
            self._begin_round(table.tables_in_round)
        self._number += 1
        _expect(
            table[:3] == (self._round, self._number, self._tables_in_round),
            phrase(
                "table %(table)s of %(tables)s in round %(round)s",
                table=self._number,
                tables=self._tables_in_round,
                round=self._round,
            ),
        )
        seats = set(table.seats)
        _expect(
            0 < len(seats) == len(table.seats) <= _MAX_SEATS and seats <= self._waiting,
            phrase(
                "up to %(limit)s different players who are waiting for a table", limit=_MAX_SEATS
            ),
            "seats",
        )
        self._check_game(table)
        self._waiting -= seats
        self._seated |= seats
        self._through.update(table.winners)
        self._ejections |= {ejected.player: ejected for ejected in table.ejections}

    def add_ejection(self, ejected: Ejected) -> None:
        """One that happened at no table."""
        name, call = ejected.player, ejected.call
        _expect(
            name in self._entrants and name not in self._ejections, phrase("an entrant still in")
        )
        could_fail = call == "end" or (call == "start" and name not in self._seated)
        _expect(
            could_fail and ejected.turn == 0, phrase("an ejection before or after all the games")
        )
        _expect(_can_be_worded(ejected.fault), _FAULT, "faults")
        self._ejections[name] = ejected

    def close(self, outcome: Outcome) -> Outcome:
        """The outcome, with all the ejections."""
        _expect(
            self._number == self._tables_in_round,
            phrase("the rest of round %(round)s", round=self._round),
        )
        _expect(
            outcome.rounds == self._round,
            phrase("%(rounds)s, as in the tables", rounds=self._round),
            "rounds",
        )
        winners = set(outcome.winners)
        _expect(
            len(winners) == len(outcome.winners)
            and winners <= self._through - self._ejections.keys(),
            phrase("different players who came through the last round"),
            "winners",
        )
        never_began = outcome.stop in WITHOUT_A_MAP
        _expect(not (never_began and (self._round or winners)), phrase("why play stopped"), "stop")
        counts = (outcome.destinations, outcome.destinations_needed)
        _expect(
            all(0 <= count <= _MAX_NUMBER for count in counts),
            phrase("counts of destinations"),
            "destinations",
        )
        in_order = sorted(self._ejections.values(), key=lambda ejected: ejected.call != "start")
        return outcome._replace(winners=tuple(sorted(winners)), ejections=tuple(in_order))

    def _begin_round(self, tables: int) -> None:
        _expect(
            0 < tables <= len(self._through),
            phrase("no more tables than players"),
            "tables_in_round",
        )
        self._round, self._number, self._tables_in_round = self._round + 1, 0, tables
        self._waiting, self._through = self._through, set()

    def _check_game(self, table: Table) -> None:
        _check_order(table)
        game = Game()
        for index, event in enumerate(table.events):
            if lack := self._lack(table, game, event):
                raise Damaged(_EXPECTED.fill(what=lack), f"events[{index}]")
            game = apply(game, event)

    def _lack(self, table: Table, game: Game, event: Event) -> str | None:
        """What the event would need in order to fit, if anything."""
        match event:
            case events.Began(players, deck_size):
                fits = players == table.seats and 0 <= deck_size <= MAX_CARDS
                return None if fits else phrase("the players of the table, and the size of a deck")
            case events.SetUp() | events.Drew() | events.Passed() | events.Acquired():
                return self._lack_in_move(game, event) if _is_next(game, event.player) else _MOVER
            case Ejected():
                return _lack_in_ejection(game, event)
            case events.Resigned():
                return phrase("no resignation")  # Only people resign.
            case events.LastRound(player, movers):
                fits = {player, *movers} <= _names(game) and len(movers) <= _MAX_SEATS
                return None if fits else _STILL_IN
            case events.Ended():
                scored = sorted(score.player for score in table.scores)
                return (
                    None
                    if scored == sorted(_names(game))
                    else phrase("then a score for each player")
                )
            case events.Scored():
                return _lack_in_score(game, event)
            case events.Ranked(ranks):
                ranked = sorted(name for rank in ranks for name in rank)
                fits = ranked == sorted(_names(game)) and len(ranks) <= len(table.scores)
                return None if fits else phrase("each of the players who are still in, once")

    def _lack_in_move(self, game: Game, event: Event) -> str | None:
        match event:
            case events.Drew(_, cards) if not 0 < len(cards) <= game.cards_left:
                return phrase("cards that the deck still has")
            case events.Acquired(_, connection):
                if connection not in self._connections:
                    return phrase("a connection of the map")
                if any(connection in seat.acquired for seat in game.seats):
                    return phrase("a connection that nobody owns")
                mover = game.seats[0]
                if min(mover.rails, mover.cards.of(connection.colour)) < connection.length:
                    return phrase("a connection that the player can pay for")
            case events.SetUp(_, rails, cards, destinations):
                if not (0 <= rails <= _MAX_RAILS and 0 < len(cards) <= game.cards_left):
                    return phrase(
                        "up to %(limit)s rails, and cards that the deck still has", limit=_MAX_RAILS
                    )
                pairs = {pair for pair in destinations if pair.first < pair.second}
                cities = {city for pair in pairs for city in pair}
                if not (len(destinations) == len(pairs) == 2 and cities <= self._cities):
                    return phrase("two destinations between cities of the map")
        return None


# Translators: About a damaged record. what is a noun phrase, such as "a connection of the map".
_EXPECTED = phrase("expected %(what)s")
_FAULT = phrase("a fault with the details that its code needs")
_MOVER = phrase("the player who is next to move")
_STILL_IN = phrase("only players who are still in the game")


def _check_order(table: Table) -> None:
    _expect(
        len(table.events) <= _MAX_EVENTS,
        phrase("at most %(limit)s events", limit=_MAX_EVENTS),
        "events",
    )
    letters = "".join(
        _EJECTION_LETTERS.get(event.call, "?")
        if isinstance(event, Ejected)
        else _LETTERS.get(type(event), "?")
        for event in table.events
    )
    _expect(
        bool(re.fullmatch(f"Bs{{{len(table.seats)}}}(t+L)?t*Ep*w*R", letters)),
        phrase(
            "a beginning, a set-up for each seat, turns, an end, scores and a ranking, "
            "in that order"
        ),
        "events",
    )


def _lack_in_ejection(game: Game, ejected: Ejected) -> str | None:
    if not _can_be_worded(ejected.fault):
        return _FAULT
    if ejected.call == "win":
        if ejected.player not in _names(game):
            return _STILL_IN
    elif not _is_next(game, ejected.player):
        return _MOVER
    turn = game.turns + (ejected.call in ("play", "more"))
    return None if ejected.turn == turn else phrase("turn %(turn)s", turn=str(turn))


def _can_be_worded(fault: Fault) -> bool:
    lacks_connection = fault.code in NEED_A_CONNECTION and not fault.connection
    return not lacks_connection and abs(fault.number) <= _MAX_STATUS


def _lack_in_score(game: Game, score: events.Scored) -> str | None:
    seat = next(seat for seat in game.seats if seat.name == score.player)
    if sorted(each.destination for each in score.destinations) != sorted(seat.destinations):
        return phrase("the player's own destinations")
    path = score.longest_path
    is_joined = all({*one[:2]} & {*other[:2]} for one, other in pairwise(path))
    if not (is_joined and len(path) == len({*path} & {*seat.acquired})):
        return phrase("a path along the player's own connections")
    points = (score.segments, score.bonus, score.total, *(d.points for d in score.destinations))
    if max(map(abs, points)) > _MAX_NUMBER:
        return phrase("at most %(limit)s points", limit=_MAX_NUMBER)
    return None


def _is_next(game: Game, player: str) -> bool:
    return bool(game.seats) and game.seats[0].name == player


def _names(game: Game) -> set[str]:
    return {seat.name for seat in game.seats}


def _expect(holds: bool, what: str, place: str = "") -> None:
    if not holds:
        raise Damaged(_EXPECTED.fill(what=what), place)
