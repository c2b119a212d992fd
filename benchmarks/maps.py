"""Whether the gallery's maps play well, and whether the advice on other maps is right.

Each trial is a league at one table, half Planners and half Buy-Nows. It is played at every size
that the advice claims, and at the next, which the advice warns against.
"""

from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

from benchmarks import report
from games.trains import roster
from games.trains.cards import DECK_SIZE
from games.trains.events import Ended, Scored
from games.trains.generator import random_map
from games.trains.input import Entrant, limits
from games.trains.league import League
from games.trains.manager import Table
from games.trains.map import Map, segments
from games.trains.rules import LOW_RAILS, RAILS, TABLE_SIZE
from games.trains_site.maps.advice import advise
from games.trains_site.maps.gallery import GALLERY
from games.trains_site.maps.network import map_of
from games.trains_site.maps.towns import Town

GAMES = 48  # In a trial, at least.
SEED = 1
TOWNS = (10, 13, 17, 22, 28, 40)
MIN_AHEAD, MIN_MADE, MIN_BY_RAILS = 0.8, 0.6, 0.5


class Trial(NamedTuple):
    seats: int
    ahead: float  # How often a Planner ends ahead of a Buy-Now.
    made: float  # The share of the Planners' destinations.
    by_rails: float  # The share of games that end because someone is out of rails.

    def __str__(self) -> str:
        return (
            f"{self.seats} players: Planner ahead {self.ahead:.0%}, destinations made "
            f"{self.made:.0%}, ended by rails {self.by_rails:.0%}"
        )

    @property
    def is_good(self) -> bool:
        # At a big table the deck runs out before anyone's rails can, whatever the map.
        lacks_cards = DECK_SIZE / self.seats <= RAILS - LOW_RAILS
        ends_well = lacks_cards or self.by_rails >= MIN_BY_RAILS
        return self.ahead >= MIN_AHEAD and self.made >= MIN_MADE and ends_well


def main() -> None:
    for each in GALLERY.values():
        if not try_out(each.title, each.map):
            report.missed.append(f"{each.title} does not suit all that it claims")
    for count in TOWNS:
        try_out(f"{count} random towns", map_of(random_towns(count)), only_the_limit=True)

    towns, biggest = random_towns(limits.MAX_CITIES), random_map(Random(SEED), 500, 5000)
    began = process_time()
    map_of(towns)
    report.figure("Joining 500 towns", (process_time() - began) * 1000, " ms", at_most=1000)
    began = process_time()
    advise(biggest)
    report.figure("Advice on the biggest map", (process_time() - began) * 1000, " ms", at_most=250)


def try_out(title: str, game_map: Map, *, only_the_limit: bool = False) -> bool:
    """Whether it is good at every size that the advice claims."""
    advice = advise(game_map)
    print(f"{title}: {advice.size}, {segments(game_map.connections)} segments. {advice.verdict}")
    claimed = advice.players[-1:] if only_the_limit else advice.players
    beyond = [advice.players.stop] if advice.players.stop <= TABLE_SIZE else []
    trials = [trial(game_map, seats) for seats in [*claimed, *beyond]]
    for each in trials:
        note = "claimed" if each.seats in claimed else "not claimed"
        print(f"  {each}: {'good' if each.is_good else 'poor'}, {note}", flush=True)
    return all(each.is_good for each in trials if each.seats in claimed)


def trial(game_map: Map, seats: int) -> Trial:
    entrants = [Entrant(str(n), "Buy-Now" if n % 2 else "Planner") for n in range(seats)]
    ahead: list[float] = []
    made: list[bool] = []
    by_rails: list[bool] = []
    for table in games(League(game_map, entrants, -(-GAMES // seats), SEED, seats)):
        scores = {event.player: event for event in table.events if isinstance(event, Scored)}
        in_order = [scores[name] for name, _ in entrants]
        planners, others = in_order[::2], in_order[1::2]
        pairs = product(planners, others)
        ahead += [(a.total > b.total) + (a.total == b.total) / 2 for a, b in pairs]
        made += [each.made for score in planners for each in score.destinations]
        by_rails += [e.reason == "out of rails" for e in table.events if isinstance(e, Ended)]
    return Trial(seats, mean(ahead), mean(made), mean(by_rails))


def games(league: League) -> Iterator[Table]:
    with roster.player_factory(league.map, league.rules) as new_player:
        for table in league.tables:
            yield from league.play(table, new_player)


def random_towns(count: int) -> list[Town]:
    """Named at random, since Buy-Now buys in the order of the names."""
    random = Random(count)
    names = random.sample(range(1000, 10_000), count)
    return [Town(str(name), random.uniform(40, 47), random.uniform(0, 14)) for name in names]
