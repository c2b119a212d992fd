from games.trains import roster
from games.trains.generator import random_cards
from games.trains.manager import Tournament
from games.trains.rules import RULE_SETS


def ejections_at_a_random_table(strategy, game_map, random, seed):
    """The strategy's own ejections, in one game with a random deck, rivals and rule set."""
    deck = (random_cards(random) * 2)[: random.choice([33, 250, 500])]
    others = random.choices([strategy, "Buy-Now", "player-bad-play"], k=random.randint(1, 7))
    entrants = [(f"{name} {seat}", name) for seat, name in enumerate([strategy, *others])]
    with roster.open_players(entrants, game_map) as players:
        (table,) = Tournament(players, deck, random.choice(RULE_SETS), seed).play()
    return [each for each in table.ejections if each.player.startswith(strategy)]
