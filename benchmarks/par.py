"""The CPU that par and the review take of one request, at an ordinary table and the largest."""

import time
from collections.abc import Callable
from functools import partial
from random import Random

from django.core.management import call_command

from benchmarks.report import figure
from games.common.matches.seats import Seat
from games.trains import rules
from games.trains.generator import random_map
from games.trains.map import Map
from games.trains_site.board.drawings import SMALL_CITIES, SMALL_CONNECTIONS
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.play.afterwards import par, review
from games.trains_site.play.bots import LEVELS
from games.trains_site.play.forms import DEFAULT_OPPONENTS
from games.trains_site.play.models import Game, deal
from games.trains_site.play.scorecards import Scorecard

DEALS = 3


def main() -> None:
    call_command("migrate", verbosity=0)
    largest = random_map(Random(1), SMALL_CITIES, SMALL_CONNECTIONS)
    measure("Two bots in Europe", EUROPE.map, DEFAULT_OPPONENTS)
    measure("Seven Surveyors on the largest map", largest, ["Surveyor"] * (rules.TABLE_SIZE - 1))


def measure(what: str, game_map: Map, opponents: list[str]) -> None:
    slowest, most_requests = 0.0, 0
    for _ in range(DEALS):
        game = Game.start([Seat(bot=each) for each in ["Planner", *opponents]], **deal(game_map))
        card = Scorecard.objects.create(game=game, number=0)
        reviewing = cpu(partial(review.moments, game_map, game.log, card.seat.name))
        requests = []
        while len(card.par) < len(LEVELS):
            requests.append(reviewing + cpu(partial(par.work_out, card)))
        slowest, most_requests = max(slowest, *requests), max(most_requests, len(requests))
    figure(f"{what}, the slowest of up to {most_requests} requests", slowest, " s", at_most=1)


def cpu(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
