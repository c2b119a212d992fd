from random import Random

from games.trains.generator import random_cards, random_map, random_players
from games.trains.input.writing import tournament_to_text


def tournament(players: int, cities: int = 20, connections: int = 40) -> bytes:
    """Every size of one map has the same map and deck."""
    random = Random(1)
    game_map, cards = random_map(random, cities, connections), random_cards(random)
    return tournament_to_text(game_map, random_players(random, players), cards).encode()
