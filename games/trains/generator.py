"""Random maps, players and cards that pass `--strict`. The same seed gives the same values."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, islice, product
from math import ceil, dist, sqrt
from random import Random

from games.trains.cards import DECK_SIZE, Cards
from games.trains.map import COLOURS, City, Colour, Connection, Map

SIDE = 800
CITIES = 20

# The strategies of the CS4500 course, so that any implementation can play them.
_STRATEGIES = {"Hold-10": 4, "Buy-Now": 4, "Cheat": 1}
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_PARALLEL_SHARE = 0.15

Pair = tuple[City, City]


def random_map(random: Random, cities: int = CITIES, connections: int | None = None) -> Map:
    """Two or more cities, all joined up, mostly to their neighbours.

    By default there are two connections for each city. Raises ValueError if they do not fit.
    """
    wanted = 2 * cities if connections is None else connections
    if not 0 < cities - 1 <= wanted <= len(COLOURS) * cities * (cities - 1) // 2:
        raise ValueError(f"{cities} cities cannot be joined by {wanted} connections.")
    placed = _place_cities(random, cities)
    nearest_first = sorted(combinations(sorted(placed), 2), key=_distance)
    slots = islice(_slots(random, nearest_first), wanted)
    links = [Connection(a.name, b.name, random.randint(3, 5), colour) for (a, b), colour in slots]
    return Map(SIDE, SIDE, tuple(placed), tuple(sorted(links)))


def random_players(random: Random, players: int) -> list[tuple[str, str]]:
    """Names with their strategies."""
    strategies = random.choices([*_STRATEGIES], [*_STRATEGIES.values()], k=players)
    return list(zip(_names(random, players), strategies, strict=True))


def random_cards(random: Random) -> Cards:
    return tuple(random.choices(COLOURS, k=DECK_SIZE))


def _names(random: Random, wanted: int) -> list[str]:
    length = next(length for length in count(2) if len(_SYLLABLES) ** length >= 2 * wanted)
    names: dict[str, None] = {}
    while len(names) < wanted:
        names["".join(random.choices(_SYLLABLES, k=length)).title()] = None
    return list(names)


def _place_cities(random: Random, cities: int) -> list[City]:
    """Each well inside its own cell of a grid, so that the map can be drawn and read."""
    across = ceil(sqrt(cities))
    cell = SIDE // across
    cells = random.sample(list(product(range(across), repeat=2)), cities)

    def within(index: int) -> int:
        return index * cell + random.randint(cell // 5, cell - cell // 5 - 1)

    return [
        City(name, within(column), within(row))
        for name, (column, row) in zip(_names(random, cities), cells, strict=True)
    ]


def _slots(random: Random, nearest_first: Sequence[Pair]) -> Iterator[tuple[Pair, Colour]]:
    """Every pair in every colour: a tree that joins all the cities, and then the near ones."""
    tree = {pair: random.choice(COLOURS) for pair in _spanning_tree(nearest_first)}
    yield from tree.items()
    deferred: list[tuple[Pair, Colour]] = []
    for pair in nearest_first:
        free = [colour for colour in COLOURS if colour != tree.get(pair)]
        random.shuffle(free)
        if pair not in tree:
            yield pair, free.pop()
        if random.random() < _PARALLEL_SHARE:
            yield pair, free.pop()
        deferred += [(pair, colour) for colour in free]
    yield from deferred


def _spanning_tree(nearest_first: Sequence[Pair]) -> list[Pair]:
    network_of = {city: {city} for pair in nearest_first for city in pair}
    tree = []
    for one, other in nearest_first:
        if other not in network_of[one]:
            tree.append((one, other))
            joined = network_of[one] | network_of[other]
            network_of |= dict.fromkeys(joined, joined)
    return tree


def _distance(pair: Pair) -> float:
    one, other = pair
    return dist((one.x, one.y), (other.x, other.y))
