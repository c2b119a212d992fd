from games.trains_site.exercise import trials
from games.trains_site.maps.gallery import EUROPE
from tests.trains_site.exercise.bots import TRAINS
from tests.workshop.judging import source

CHANCE = """
import datetime, os, random, time
random.seed()
print(random.random(), random.Random().random(), os.urandom(8), time.time(), time.monotonic())
print(datetime.datetime.now())
"""


def test_chance_and_the_clock_follow_from_the_deal():
    def printed(deal):
        game = trials.play(source(TRAINS.starter + CHANCE), EUROPE.map, deal, {"Buy-Now": None})
        assert not game.problem
        return game.prints[0]

    assert printed(1) == printed(1) != printed(2)
