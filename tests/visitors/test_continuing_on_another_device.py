from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command
from django.db.models import F
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from games.common.visitors import COOKIE_LIFETIME
from gamesite.visitors.models import LINK_LIFETIME, DeviceLink, RetiredId
from tests.live import signals_to
from tests.tic_tac_toe.playing import start
from tests.visitors.browsers import visitor


@pytest.fixture
def link(db, client):
    start(client, "friend", name="Zoë")
    return client.post("/history/continue/").url


def expire():
    DeviceLink.objects.update(created=F("created") - LINK_LIFETIME)


def test_games_rooms_and_the_name_are_on_both_devices(client, stranger, link, open_room):
    room = open_room("bulls-and-cows")
    client.post(room.join_url, {"name": "Zo"})
    game = client.post("/bulls-and-cows/").url
    start(stranger, "here", name="Olga", second_name="Otto")
    page = client.get(link)
    assertContains(page, "QR code")

    with signals_to(page):
        home = stranger.post(link, follow=True)
    for text in [game, room.join_url, 'value="Zoë"']:
        assertContains(home, text)
    assertContains(stranger.get("/tic-tac-toe/"), "Otto")
    assertContains(client.get("/"), game)
    assertContains(client.get(link), "on both devices", status_code=410)


def test_opening_it_changes_nothing_and_says_what_would_be_merged(client, stranger, link):
    assertNotContains(stranger.get(link), "This browser has")
    stranger.post("/bulls-and-cows/")
    assertContains(stranger.get(link), "This browser has 1 game or challenge.")
    assert visitor(stranger) != visitor(client)
    assert DeviceLink.objects.get().works


def test_its_maker_cannot_use_it_up(client, link):
    client.post(link)
    assert DeviceLink.objects.get().works


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda link: Client().post(link), "has been used"),
        (lambda link: expire(), "has expired"),
        (lambda link: DeviceLink.objects.all().delete(), "has expired"),
    ],
)
def test_a_used_or_expired_link_says_so(client, stranger, link, spoil, says):
    spoil(link)
    for page in [stranger.get(link), stranger.post(link)]:
        assertContains(page, says, status_code=410)
        assertNotContains(page, "Zoë", status_code=410)
    assert visitor(stranger) != visitor(client)


def test_a_use_that_read_the_link_before_another_took_it_fails(link):
    first, second = DeviceLink.objects.get(), DeviceLink.objects.get()
    assert [first.use(), second.use()] == [True, False]


def test_of_racing_uses_one_gets_through(running_site):
    owner = running_site.visitor()
    game = owner.post("/bulls-and-cows/").path
    link = owner.post("/history/continue/").path
    others = [running_site.visitor() for _ in range(6)]
    with ThreadPoolExecutor(len(others)) as pool:
        pages = list(pool.map(lambda other: other.post(link), others))
    assert sorted(page.status for page in pages) == [200] + [410] * 5
    assert sorted(other.get(game).status for other in others) == [200] + [403] * 5


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_being_forgotten_on_one_device_takes_the_name_off_the_other(
    client, stranger, link, headers
):
    stranger.post(link)
    before = visitor(stranger)
    client.post("/history/forget/")
    assertNotContains(stranger.get("/", headers=headers), "Zoë")
    assertNotContains(stranger.get("/"), "Zoë")
    assert len({before, visitor(client), visitor(stranger)}) == 3


def test_a_name_that_the_other_device_gives_next_is_remembered(client, stranger, link):
    stranger.post(link)
    client.post("/history/forget/")
    game = start(stranger, "friend", name="Olga")
    assertContains(stranger.get("/"), 'value="Olga"')
    assertContains(stranger.get("/history/"), game)


def test_a_browser_that_was_merged_away_earlier_is_forgotten_too(client, stranger, link):
    third = Client()
    start(stranger, "friend", name="Olga")
    third.post(stranger.post("/history/continue/").url)
    stranger.post(link)
    client.post("/history/forget/")
    assertNotContains(third.get("/"), "Olga")


def test_a_retired_id_is_kept_only_while_a_cookie_can_hold_it(db):
    RetiredId.add("early", successor="later")
    RetiredId.objects.update(retired=F("retired") - COOKIE_LIFETIME)
    RetiredId.add("recent")
    assert [RetiredId.follow(each) for each in ["early", "recent"]] == ["early", ""]


def test_making_links_is_limited(db, client):
    statuses = [client.post("/history/continue/").status_code for _ in range(11)]
    assert statuses == [302] * 10 + [429]


def test_prune_clears_expired_links(client, link):
    expire()
    fresh = client.post("/history/continue/").url
    call_command("prune", days=30)
    assert DeviceLink.objects.get().get_absolute_url() == fresh
