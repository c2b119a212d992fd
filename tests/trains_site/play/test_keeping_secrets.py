"""Until the end, what a visitor is shown does not depend on what they may not know."""

import re

import pytest
from django.test import Client

from games.trains.events import Drew, SetUp
from games.trains.manager import Table
from games.trains.renaming import renamed
from games.trains.storage import stored_table
from games.trains_site.play.goals import letters
from games.trains_site.play.models import Game
from tests.trains_site.play.playing import HTMX, move, pick, state, stored

OTHER_COLOUR = {"red": "blue", "blue": "green", "green": "white", "white": "red"}


def everything_shown(browser, game):
    pages = [
        browser.get(game),
        browser.get(game, headers=HTMX),
        browser.get(f"{game}?hint"),
        browser.get(f"{game}state.json"),
        browser.get(f"{game}replay/"),
        move(browser, game, ["Athens", "Dublin", "red", 3]),
    ]
    varying = r'csrfmiddlewaretoken" value="\w+"|data-refresh-in="[\d.]+"'
    return [re.sub(varying, "", page.text) for page in pages]


def change_the_secrets(game, except_of):
    """Other cards in the deck and in other players' hands, and other destinations."""
    row = stored(game)
    has_picked = any(isinstance(e, SetUp) and e.player == except_of for e in row.log)
    seen = [*letters(row.config, row.log, except_of)] if has_picked else []
    destinations = seen + [each for each in row.config.destinations[::-1] if each not in seen]

    def recoloured(cards):
        return tuple(OTHER_COLOUR[card] for card in cards)

    def changed(event):
        if isinstance(event, SetUp | Drew) and event.player != except_of:
            event = event._replace(cards=recoloured(event.cards))
            if isinstance(event, SetUp):
                return event._replace(destinations=tuple(destinations[-2:]))
        return event

    keys = {name: str(number) for number, name in enumerate(row.names)}
    events = renamed(map(changed, row.log), keys)
    log = stored_table.to_bytes(Table(1, 1, 1, tuple(keys.values()), events))
    Game.objects.update(log_data=log, deck=recoloured(row.deck), destinations=destinations)


@pytest.mark.parametrize("viewer", ["Ann", "Bob", "a spectator"])
def test_no_page_shows_anothers_hand_or_destinations_or_the_deck(client, stranger, friends, viewer):
    browser = {"Ann": client, "Bob": stranger}.get(viewer) or Client()
    for player in (client, stranger):
        pick(player, friends)
    for player in (client, stranger) * 2:
        move(player, friends, "more cards")
    before, anns = everything_shown(browser, friends), state(client, friends)
    change_the_secrets(friends, except_of=viewer)
    assert everything_shown(browser, friends) == before
    assert viewer == "Ann" or state(client, friends) != anns


def test_only_the_picker_sees_the_offer(stranger, friends):
    before = everything_shown(stranger, friends)
    change_the_secrets(friends, except_of="Bob")
    assert everything_shown(stranger, friends) == before
