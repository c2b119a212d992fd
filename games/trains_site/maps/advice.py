"""How many players a map suits, and what is wrong with it, in plain words."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from games.common.phrases import all_of, joined, phrase, plural
from games.common.text import isolated
from games.trains.colours import COLOUR_NAMES
from games.trains.drawing import words
from games.trains.map import Destinations, Map, networks, segments
from games.trains.rules import destinations_needed
from games.trains_site.maps.editing import segments_by_colour


class Needs(NamedTuple):
    track: int  # In segments. With less, it runs out before anyone's rails do.
    route: float  # The longest average route at which most destinations are still made.


# By the number of players, from the leagues of `benchmarks/maps.py`. From six players on, it is
# the deck that limits building: they need no more track, but each has fewer cards for a route.
NEEDS = {
    2: Needs(100, 30),
    3: Needs(125, 30),
    4: Needs(165, 30),
    5: Needs(205, 26),
    6: Needs(225, 20),
    7: Needs(225, 11),
    8: Needs(225, 9.5),
}
LONELY_TRACK = 250  # With more than this each, players seldom want the same connection.
SCARCE_SHARE = 0.15  # A quarter of the cards are of each colour.
MIN_TO_BALANCE = 8  # connections
SAMPLED_CITIES = 12
NAMED_CITIES = 4


class Advice(NamedTuple):
    players: range
    verdict: str
    size: str
    faults: tuple[str, ...]


@lru_cache(maxsize=16)
def advise(game_map: Map) -> Advice:
    track, route = segments(game_map.connections), _average_route(game_map)
    destinations = len(Destinations(game_map))
    fitting = [
        players
        for players, needs in NEEDS.items()
        if track >= needs.track
        and route <= needs.route
        and destinations >= destinations_needed(players)
    ]
    most = max(fitting, default=1)
    players = range(max(2, min(math.ceil(track / LONELY_TRACK), most - 1)), most + 1)
    faults = (*_shortages(track, route, destinations), *_cut_off(game_map), *_scarce(game_map))
    verdict = joined(" ", _verdict(players, track, destinations))
    return Advice(players, verdict, size(game_map), faults)


def too_small_for(players: int, game_map: Map) -> str:
    """Why these players cannot be dealt a game on it, if so."""
    has, needs = len(Destinations(game_map)), destinations_needed(players)
    if has >= needs:
        return ""
    return plural(
        "This map has %(count)s destination, and these players need %(needs)s.",
        "This map has %(count)s destinations, and these players need %(needs)s.",
        count=has,
        needs=needs,
    )


def size(game_map: Map) -> str:
    return joined(", ", [words.cities(game_map), words.connections(game_map)])


def table_sizes(players: range) -> str:
    if len(players) > 1:
        return phrase("%(fewest)s to %(most)s players", fewest=players[0], most=players[-1])
    return plural("%(count)s player", "%(count)s players", count=players[0])


def _verdict(players: range, track: int, destinations: int) -> Iterator[str]:
    if destinations < destinations_needed(2):
        yield phrase("Not ready for a game yet.")
    elif not players:
        yield phrase("Two can play on it, but not well.")
    else:
        # Translators: Such as "Suits 2 to 5 players."
        yield phrase("Suits %(players)s.", players=table_sizes(players))
        if players.start > 2:
            yield phrase("Fewer would seldom get in each other’s way.")
        if players.stop in NEEDS:
            yield _why_not(players.stop, track, destinations)


def _why_not(players: int, track: int, destinations: int) -> str:
    if track < NEEDS[players].track:
        return phrase("More would run out of track.")
    if destinations < destinations_needed(players):
        return phrase("It has too few destinations for more.")
    return phrase("More would have too few cards for its long routes.")


def _shortages(track: int, route: float, destinations: int) -> Iterator[str]:
    if destinations < destinations_needed(2):
        yield phrase("Join at least 5 cities together, so that there are destinations to deal.")
    elif track < NEEDS[2].track:
        yield phrase(
            "There is too little track: %(track)s segments, and two players need %(needs)s. "
            "Add cities and connections.",
            track=track,
            needs=NEEDS[2].track,
        )
    if route > NEEDS[2].route:
        yield phrase(
            "Most destinations are out of reach: the average route takes %(rails)s rails. "
            "Add short cuts, or delete cities.",
            rails=round(route),
        )


def _cut_off(game_map: Map) -> Iterator[str]:
    network_of = networks(game_map.connections)
    largest = max(network_of.values(), key=len, default=None)
    if alone := [city.name for city in game_map.cities if city.name not in network_of]:
        yield plural(
            "%(cities)s has no connections.",
            "%(cities)s have no connections.",
            cities=_some(alone),
            count=len(alone),
        )
    if apart := [city for city, network in network_of.items() if network is not largest]:
        yield phrase("%(cities)s are cut off from the rest of the map.", cities=_some(apart))


def _scarce(game_map: Map) -> Iterator[str]:
    if len(game_map.connections) < MIN_TO_BALANCE:
        return
    track = segments(game_map.connections)
    for colour, own in segments_by_colour(game_map).items():
        if own < track * SCARCE_SHARE:
            yield phrase(
                "There is too little %(colour)s: it has %(own)s of the %(track)s segments, but "
                "a quarter of the cards are %(colour)s.",
                colour=COLOUR_NAMES[colour],
                own=own,
                track=track,
            )


def _some(cities: Sequence[str]) -> str:
    names = [*map(isolated, sorted(cities))]
    if len(names) > NAMED_CITIES:
        others = len(names) - NAMED_CITIES + 1
        names[-others:] = [plural("%(count)s other city", "%(count)s other cities", count=others)]
    return all_of(names)


def _average_route(game_map: Map) -> float:
    """In segments, from a sample of the cities to all that they can reach."""
    import networkx as nx  # Slow to import, and most pages give no advice.

    graph: nx.Graph[str] = nx.Graph()
    # Of two connections side by side the shorter counts, and here it is the one that comes last.
    graph.add_weighted_edges_from(link[:3] for link in reversed(game_map.connections))
    # By place and not by name, so that renaming a city does not change the advice.
    by_place = sorted(game_map.cities, key=lambda city: (city.x, city.y))
    linked = [city.name for city in by_place if city.name in graph]
    routes = [
        length
        for city in linked[:: 1 + len(linked) // (SAMPLED_CITIES + 1)]
        for length in nx.single_source_dijkstra_path_length(graph, city).values()
        if length
    ]
    return mean(routes or [0])
