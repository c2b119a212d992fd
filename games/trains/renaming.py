"""Puts players' names into a log that holds keys."""

from collections.abc import Iterable, Mapping

from games.trains.events import Began, Ended, Event, LastRound, Ranked


def renamed(events: Iterable[Event], names: Mapping[str, str]) -> tuple[Event, ...]:
    """`names` has each player's, by key."""

    def several(keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(names[key] for key in keys)

    def in_event(event: Event) -> Event:
        match event:
            case Began(players):
                return event._replace(players=several(players))
            case LastRound(player, movers):
                return LastRound(names[player], several(movers))
            case Ranked(ranks):
                return Ranked(tuple(tuple(sorted(several(rank))) for rank in ranks))
            case Ended():
                return event
        return event._replace(player=names[event.player])

    return tuple(map(in_event, events))
