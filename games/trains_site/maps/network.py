"""Joins towns into one network with no crossings, with lengths by distance and even colours."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import median

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from games.trains.map import COLOURS, Colour, Connection, Map
from games.trains_site.maps.layout import Points, distance, lay_out
from games.trains_site.maps.towns import Town

Pair = tuple[int, int]

PAIRS_A_TOWN = 1.65
CONNECTIONS_A_TOWN = 2.15  # The busiest pairs get a second connection.
TRACKS_AT_A_TOWN = 6
NEIGHBOURS = 8
WIDEST_ANGLE = np.radians(105)  # Seen wider than this from a third town, a line runs close by it.
NARROWEST_FORK = np.radians(27)
MAX_DISTANCE = {3: 0.92, 4: 1.25}  # As shares of the median distance.
SAMPLED_TOWNS = 24


def map_of(towns: Sequence[Town]) -> Map:
    """The same towns give the same map, in whatever order they come."""
    towns = sorted(towns)
    wanted = round(len(towns) * CONNECTIONS_A_TOWN)
    game_map = lay_out(towns, wanted)
    pairs = _pairs(np.array([complex(city.x, city.y) for city in game_map.cities]))
    distances = {(a, b): round(distance(towns[a], towns[b]), 6) for a, b in pairs}
    usual = median(distances.values())
    lengths = {
        pair: next((n for n, most in MAX_DISTANCE.items() if far <= most * usual), 5)
        for pair, far in distances.items()
    }
    doubled = islice(_to_double(lengths), max(0, wanted - len(pairs)))
    connections = (
        Connection(towns[a].name, towns[b].name, lengths[a, b], colour)
        for (a, b), colour in _coloured([*pairs, *doubled], lengths)
    )
    return game_map._replace(connections=tuple(sorted(connections)))


def _pairs(spots: Points) -> list[Pair]:
    """The shortest tree, which never crosses itself, and then the shortest lines that fit."""
    apart = np.abs(spots[:, None] - spots)
    pairs = _shortest_tree(apart)
    nearest = np.argsort(apart, kind="stable")[:, 1 : NEIGHBOURS + 1].tolist()
    near = {(min(a, b), max(a, b)) for a, others in enumerate(nearest) for b in others}
    ends = spots[np.array(pairs)]
    for pair in sorted(near - {*pairs}, key=lambda pair: (apart[pair], pair)):
        start, end = spots[[*pair]]
        is_dead_end = min((ends == start).sum(), (ends == end).sum()) == 1
        is_wanted = is_dead_end or len(pairs) < len(spots) * PAIRS_A_TOWN
        if is_wanted and _fits(start, end, spots, ends):
            pairs.append(pair)
            ends = np.vstack([ends, [start, end]])
    return pairs


def _shortest_tree(apart: NDArray[np.float64]) -> list[Pair]:
    """Prim's method. With 500 towns, networkx would take a second to list the pairs."""
    pairs = []
    outside = np.arange(len(apart)) > 0
    parent, cost = np.zeros(len(apart), dtype=int), apart[0]
    while outside.any():
        town = int(np.where(outside, cost, np.inf).argmin())
        pairs.append((min(town, int(parent[town])), max(town, int(parent[town]))))
        outside[town] = False
        parent, cost = np.where(apart[town] < cost, town, parent), np.minimum(apart[town], cost)
    return pairs


def _fits(start: complex, end: complex, spots: Points, lines: Points) -> bool:
    """Whether a new line passes no town closely, and neither hugs nor crosses another line."""
    towns = spots[(spots != start) & (spots != end)]
    if (np.abs(np.angle((start - towns) / (end - towns))) > WIDEST_ANGLE).any():
        return False
    for here, there in (start, end), (end, start):
        exits = lines[:, ::-1][lines == here] - here
        if (np.abs(np.angle(exits / (there - here))) < NARROWEST_FORK).any():
            return False
    one, other = lines.T

    def side(a: Points | complex, b: Points | complex, point: Points | complex) -> np.ndarray:
        return np.sign(np.imag(np.conj(b - a) * (point - a)))

    straddles = side(start, end, one) * side(start, end, other) < 0
    return not (straddles & (side(one, other, start) * side(one, other, end) < 0)).any()


def _to_double(lengths: dict[Pair, int]) -> Iterator[Pair]:
    """First the pairs that most routes run through, but not so many that a town is crowded."""
    graph: nx.Graph[int] = nx.Graph([*lengths])
    towns = sorted(graph)
    sample = towns[:: 1 + len(towns) // (SAMPLED_TOWNS + 1)]
    use = nx.edge_betweenness_centrality_subset(graph, sample, towns)
    tracks = dict(graph.degree)
    for a, b in sorted(lengths, key=lambda p: -round(use.get(p) or use.get(p[::-1], 0), 6)):
        if max(tracks[a], tracks[b]) < TRACKS_AT_A_TOWN:
            tracks[a] += 1
            tracks[b] += 1
            yield a, b


def _coloured(pairs: list[Pair], lengths: dict[Pair, int]) -> Iterator[tuple[Pair, Colour]]:
    """Longest first, each takes a colour that has little track, and little at its two towns."""
    track: Counter[Colour] = Counter()
    at_town: Counter[tuple[int, Colour]] = Counter()
    taken: set[tuple[Pair, Colour]] = set()
    for a, b in sorted(pairs, key=lambda pair: (-lengths[pair], pair)):
        free = [colour for colour in COLOURS if ((a, b), colour) not in taken]
        colour = min(free, key=lambda c: track[c] + 1.5 * (at_town[a, c] + at_town[b, c]))
        track[colour] += lengths[a, b]
        at_town.update([(a, colour), (b, colour)])
        taken.add(((a, b), colour))
        yield (a, b), colour
