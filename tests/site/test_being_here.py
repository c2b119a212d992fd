"""Who counts as here, seen through a game of Tic-Tac-Toe between friends."""

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection

from games.common.live import hub, presence
from tests.pages import parse, text
from tests.presence import fall_silent, fall_silent_on
from tests.servers import wait_for

WITH_A_FRIEND = {"opponent": "friend", "name": "Ann", "mark": "X", "level": "perfect"}


@pytest.mark.django_db
@pytest.mark.parametrize(("seconds", "here"), [(30, {"ann"}), (60, set())])
def test_half_a_minute_of_silence_is_not_leaving_but_a_minute_is(seconds, here):
    presence.check_in([presence.Visit("table", "ann")])
    fall_silent(seconds + presence.CHECK_IN_EVERY.seconds * bool(here))  # The worst case of each.
    assert presence.at("table") == here


@pytest.mark.django_db
def test_a_page_without_javascript_checks_in_from_a_frame(client, stranger):
    game = client.post("/tic-tac-toe/", WITH_A_FRIEND).url
    page = stranger.post(f"{game}join/", {"name": "Bob"}, follow=True)
    fall_silent(60)
    assert text(client.get(game), "#opponent") == "Your opponent is away."
    frame = stranger.get(parse(page).select_one("noscript iframe")["src"])
    assert text(client.get(game), "#opponent") == "Your opponent is here."
    assert frame["Refresh"] == "10"
    assert frame["X-Frame-Options"] == "SAMEORIGIN"
    assert "frame-ancestors 'self'" in frame["Content-Security-Policy"]
    assert not parse(client.get("/")).select("iframe")


def test_a_restart_makes_nobody_absent(site):
    server = site.serve("--no-worker")
    ann, bob = site.visitor(), site.visitor()
    game = ann.post("/tic-tac-toe/", **WITH_A_FRIEND).path

    def is_bob_here():
        return text(ann.get(game), "#opponent") == "Your opponent is here."

    with bob.watch(bob.post(f"{game}join/", name="Bob")):
        wait_for(is_bob_here)
        server.kill()
    fall_silent_on(site, 600)
    site.serve("--no-worker")
    wait_for(is_bob_here)


def test_a_phone_that_dies_with_its_socket_open_is_gone_in_about_a_minute(site):
    silence = hub.PRESENCE_PING_SECONDS + hub.PONG_SECONDS
    assert silence + presence.GONE_AFTER.seconds <= 70
    site.serve("--no-worker")
    ann = site.visitor()
    with ann.watch(ann.post("/tic-tac-toe/", **WITH_A_FRIEND)) as socket:

        def read_without_answering():
            while True:
                ClientConnection.recv(socket, timeout=hub.PING_SECONDS - 5)

        with pytest.raises(ConnectionClosed):
            read_without_answering()
