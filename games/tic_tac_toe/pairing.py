"""Who meets whom in a round of Tic-Tac-Toe."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

COMPUTER = ""  # As in a game's seat, where it is no visitor.

Pair = tuple[str, str]


def pair_up(players: Sequence[str], earlier: Sequence[Pair], round_number: int) -> list[Pair]:
    """Pairs of X and O with the fewest rematches. The odd one out meets the computer."""
    import networkx as nx  # Slow to import, and seldom needed.

    seats = [*players, COMPUTER] if len(players) % 2 else players
    meetings = Counter(frozenset(pair) for pair in earlier)
    graph: nx.Graph[int] = nx.Graph()
    for i, j in combinations(range(len(seats)), 2):
        # The computer counts for more than all other rematches together.
        repeats = meetings[frozenset((seats[i], seats[j]))] ** 2
        repeats *= len(seats) if seats[j] == COMPUTER else 1
        # Among equals, keep to a round robin: other choices can leave later rounds no way out.
        strays = not _meet_in_round_robin(i, j, len(seats), round_number)
        graph.add_edge(i, j, weight=repeats * len(seats) + strays)
    starts = Counter(x for x, _ in earlier)
    pairs = [(seats[i], seats[j]) for i, j in sorted(map(sorted, nx.min_weight_matching(graph)))]
    return [(b, a) if b != COMPUTER and starts[b] < starts[a] else (a, b) for a, b in pairs]


def _meet_in_round_robin(i: int, j: int, seats: int, round_number: int) -> bool:
    """The circle method: the last seat stays, and meets whoever would meet themselves."""
    last = seats - 1
    return (i + (i if j == last else j) - round_number) % last == 0
