import re
from itertools import pairwise

from django.utils.html import strip_tags


def show(client, tournament, number=1, **query):
    return client.get(f"{tournament.get_absolute_url()}rounds/1/tables/{number}/", query)


def words(response):
    return " ".join(strip_tags(response.text).split())


def test_the_ranking_explains_every_score(client, played):
    tournament = played()
    table = tournament.tables.first().played
    response = show(client, tournament)
    names = [name for rank in table.ranking for name in rank]
    names += [ejected.player for ejected in table.ejections]
    assert re.findall(r"<h2><a [^>]*>(\w+)<", response.text) == names
    for scored in table.scores:
        parts = [
            f"{first} – {second} {'✓ made' if made else '✗ missed'} {points:+}"
            for (first, second), made, points in scored.destinations
        ]
        sheet = f"Segments{scored.segments} {' '.join(parts)} Longest path: {scored.path_length}"
        assert f"{scored.total} points {sheet}" in words(response)


def test_each_longest_path_is_drawn_and_spelt_out(client, played):
    tournament = played()
    for scored in tournament.tables.first().played.scores:
        response = show(client, tournament, player=scored.player)
        glowing = re.findall(r'data-connection="(\d+)" data-owner="\d" data-high', response.text)
        assert {tournament.map.connections[int(i)] for i in glowing} == set(scored.longest_path)
        legs = [tuple(sorted(leg)) for leg in pairwise(response.context["path"])]
        assert legs == [connection[:2] for connection in scored.longest_path]


def test_a_winner_who_fails_afterwards_leaves_first_place_empty(client, played):
    tournament = played(players=[["Ann", "player-bad-win"], ["Bob", "Cheat"]])
    response = show(client, tournament)
    assert "Wins" not in words(response)
    assert "Ann ran out of time when told the result" in words(response)
    assert 'data-owner="0" data-highlighted' in response.text


def test_a_table_where_everyone_cheated(client, played):
    response = show(client, played(players=[["Ann", "Cheat"], ["Bob", "Cheat"]]), player="Ann")
    assert "nobody was scored" in response.text
    assert "replay/?ejected=Bob" in response.text


def test_links_lead_only_to_tables_that_exist(client, played):
    tournament = played()
    assert 'rel="prev"' not in show(client, tournament).text
    assert 'rel="next"' in show(client, tournament).text
    assert 'rel="next"' not in show(client, tournament, number=4).text
