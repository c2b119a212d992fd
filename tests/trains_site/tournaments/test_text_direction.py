"""No name, city, title or rule can reverse the text around it."""

import re

import pytest
from django.utils.html import strip_tags

from games.trains.input import TournamentInput
from games.trains_site.tournaments import sample
from games.trains_site.tournaments.knockout import running
from games.trains_site.tournaments.models import Tournament

# The first character would close a <bdi> element's isolate.
REVERSE = "\N{POP DIRECTIONAL ISOLATE}\N{RIGHT-TO-LEFT OVERRIDE}"
TABLE = "rounds/1/tables/1/"


@pytest.fixture
def tournament(db):
    """Its inputs are stored unchecked, as a record's or an earlier release's may be."""
    game_map, players, cards, _ = sample.tournament().inputs
    cities = tuple(city._replace(name=city.name + REVERSE) for city in game_map.cities)
    connections = tuple(
        each._replace(first=each.first + REVERSE, second=each.second + REVERSE)
        for each in game_map.connections
    )
    entrants = tuple(
        player._replace(name=player.name + REVERSE, strategy=strategy)
        for player, strategy in zip(players, ["Planner", "Cheat"], strict=False)
    )
    game_map = game_map._replace(cities=cities, connections=connections)
    inputs = TournamentInput(game_map, entrants, cards)
    tournament = Tournament.objects.enter(inputs, title=f"Cup{REVERSE}")
    running.run(tournament.key, tournament.attempt)
    return tournament


@pytest.mark.parametrize(
    "page", ["", TABLE, f"{TABLE}replay/?turn=2", "present/?slide=3", "standings/", "again/"]
)
def test_a_direction_control_is_spelled_out(admin_client, tournament, page):
    html = admin_client.get(tournament.get_absolute_url() + page, follow=True).text
    # A city's label on the map has no text around it.
    shown = strip_tags(re.sub(r"(?s)<(text|textarea|script)\b.*?</\1>", "", html))
    assert "\\u202e" in shown
    assert REVERSE[1] not in shown
