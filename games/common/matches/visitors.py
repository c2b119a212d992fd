"""Lists, erases, merges and prunes a visitor's matches."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.common.forgetting import BATCH, FORMER_PLAYER, delete, in_batches, purge, signal_rows
from games.common.history import Entry, Source
from games.common.matches.models import Match
from games.common.matches.seats import Seat
from games.common.names import numbered
from games.common.registry import VisitorData


def visitor_data(
    matches: QuerySet[Any], describe: Callable[[str, Any], Entry], **prunable: Any
) -> VisitorData:
    """`describe` gets a visitor and one of `matches`. Pruning takes those that fit `prunable`."""
    rows = matches.model.objects

    def history(visitor: str, *, only_open: bool = False) -> list[Source]:
        is_open = Q(is_over=False, members__has_resigned=False) if only_open else Q()
        own = matches.filter(is_open, members__visitor=visitor)
        # The database then reads an index in order, and stops when the page is full.
        own = own.alias(began=F("members__created"), key=F("members__game"))
        return [Source(own, partial(describe, visitor), order=("began", "key"))]

    return VisitorData(
        history=history,
        forget=lambda visitor: _forget(rows.all(), visitor),
        merge=lambda old, new: _merge(rows.all(), old, new),
        prune=lambda cutoff: purge(rows.filter(changed__lt=cutoff, **prunable)),
    )


def _members(matches: QuerySet[Any]) -> QuerySet[Any]:
    return matches.model.members.field.model.objects.all()  # type: ignore[no-any-return]


def _forget(matches: QuerySet[Any], visitor: str) -> None:
    """Friends keep a match, without the visitor's name."""
    own = matches.filter(members__visitor=visitor)
    has_friends = Exists(_members(matches).filter(game=OuterRef("pk")).exclude(visitor=visitor))
    under_way = own.filter(has_friends, is_over=False)
    for pk in under_way.values_list("pk", flat=True):
        with transaction.atomic():  # One at a time, since bots may have to think.
            if match := under_way.select_for_update(of=["self"]).filter(pk=pk).first():
                _walk_out(match, visitor)
    in_batches(own.filter(has_friends, is_over=True), partial(_erase_name, visitor))
    delete(own.filter(~has_friends))


def _walk_out(match: Match, visitor: str, *, keeps_name: bool = False) -> None:
    """The seat is free again, or a bot takes it. In a game with no such bot, it resigns."""
    [number] = match.numbers_of(visitor)
    is_in_play = not (match.is_waiting or match.is_over or match.seats[number].has_resigned)
    if is_in_play and not match.stand_in:
        match.resign(visitor)
    seat = Seat() if match.is_waiting else _former(match, match.seats[number])
    match.reseat(number, seat._replace(name=match.seats[number].name) if keeps_name else seat)


def _former(match: Match, seat: Seat) -> Seat:
    name = numbered(FORMER_PLAYER, (each.name for each in match.seats))
    return Seat(name, bot=match.stand_in, has_resigned=seat.has_resigned)


def _erase_name(visitor: str, finished: QuerySet[Any]) -> None:
    matches = list(finished)
    for match in matches:
        seats = [_former(match, seat) if seat.owner == visitor else seat for seat in match.seats]
        match.set_seats(seats)
    _save(finished, matches)
    _members(finished).filter(game__in=matches, visitor=visitor).delete()


def _merge(matches: QuerySet[Any], old: str, new: str) -> None:
    """A match between the two goes on at one screen, unless its seats have secrets."""

    def merged(visitor: str) -> str:
        return new if visitor == old else visitor

    own = matches.select_for_update(of=["self"]).filter(members__visitor=old)
    if matches.model.has_secrets:
        for match in own.filter(members__visitor=new):
            _give_up_one_seat(match, [new, old])
    moved = list(own)
    for match in moved:
        match.host = merged(match.host)
        match.set_seats(
            [s._replace(visitor=merged(s.visitor), left_by=merged(s.left_by)) for s in match.seats]
        )
    _save(matches, moved)
    members = _members(matches)
    members.filter(visitor=old, game__members__visitor=new).delete()
    members.filter(visitor=old).update(visitor=new)
    signal_rows(moved)


def _give_up_one_seat(match: Match, visitors: list[str]) -> None:
    def has_won_or_plays_on(visitor: str) -> bool:
        [number] = match.numbers_of(visitor)
        if match.is_waiting or match.seats[number].left_by:
            return False
        return number in match.winners if match.is_over else not match.seats[number].has_resigned

    _, spare = sorted(visitors, key=has_won_or_plays_on, reverse=True)
    # With friends the match will outlast "Forget me", which finds only the visitor's own seat.
    has_friends = any(seat.owner not in {"", *visitors} for seat in match.seats)
    _walk_out(match, spare, keeps_name=not (match.is_waiting or has_friends))


def _save(rows: QuerySet[Any], matches: list[Any]) -> None:
    for match in matches:
        match.version += 1  # A change that is on its way would write the old seats back.
    rows.model.objects.bulk_update(matches, ["seats_data", "host", "version"], batch_size=BATCH)
