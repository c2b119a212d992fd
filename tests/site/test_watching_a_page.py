"""A page's WebSocket, against real servers."""

import sys
from contextlib import ExitStack
from copy import copy

import pytest
from websockets.exceptions import InvalidStatus

from games.common.live.hub import MAX_SOCKETS_PER_VISITOR
from games.common.live.signals import EVERYTHING
from gamesite.server import SOCKETS_SHARE
from gamesite.server.connections import OWN_FILES
from tests.databases import postgresql_only, unreachable
from tests.presence import fall_silent_on
from tests.servers import GAMESITE, wait_for
from tests.site.test_several_machines import move_to_another_machine
from tests.trains_site.tournaments.inputs import sample_files

ROLL_BACK_THEN_COMMIT = """
from django.db import transaction
from games.bulls_and_cows.models import Game

game = Game.objects.get(pk="{pk}")
with transaction.atomic():
    game.guess("1234")
    game.guess("5678")
    transaction.set_rollback(True)
Game.objects.get(pk="{pk}").guess("9012")
"""


def new_game(visitor):
    return visitor.post("/bulls-and-cows/", secret="4271")


def next_signal(socket):
    """A listener that has just begun says that everything may have changed, which is skipped."""
    while (word := socket.recv(timeout=60)) == EVERYTHING:
        pass
    return word


def is_refused(visitor, page, origin=None):
    try:
        with visitor.watch(page, origin):
            return False
    except InvalidStatus as refusal:
        return refusal.response.status_code == 403


def test_a_socket_needs_a_ticket_that_we_signed(running_site):
    ann, bob = running_site.visitor(), running_site.visitor()
    page = new_game(ann)
    assert not is_refused(ann, page)
    for text in ["", page.text.replace('data-ticket="', 'data-ticket="x')]:
        assert is_refused(ann, page._replace(content=text.encode()))
    assert is_refused(ann, page._replace(content=page.content + new_game(bob).content))


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null"])
def test_another_sites_page_gets_no_socket(running_site, origin):
    ann = running_site.visitor()
    assert is_refused(ann, new_game(ann), origin)


def test_a_visitor_has_a_limit_that_spares_the_others(running_site):
    ann, bob = running_site.visitor(), running_site.visitor()
    page = new_game(ann)
    with ExitStack() as sockets:
        for _ in range(MAX_SOCKETS_PER_VISITOR):
            sockets.enter_context(ann.watch(page))
        assert is_refused(ann, page)
        assert not is_refused(bob, new_game(bob))
    wait_for(lambda: not is_refused(ann, page))


@pytest.mark.skipif(sys.platform == "win32", reason="This needs ulimit.")
def test_sockets_leave_room_for_requests(site):
    site.command = ["sh", "-c", f'ulimit -n {OWN_FILES + 20} && exec "$@"', "sh", *GAMESITE]
    site.serve("--no-worker")
    ann, bob = site.visitor(), site.visitor()
    page = new_game(ann)
    with ExitStack() as sockets:
        for _ in range(int(20 * SOCKETS_SHARE)):
            sockets.enter_context(ann.watch(page))
        bobs_page = new_game(bob)
        assert bobs_page.status == 200
        assert is_refused(bob, bobs_page)


def test_a_socket_hears_only_of_its_own_game_and_of_no_change_that_was_rolled_back(running_site):
    ann = running_site.visitor()
    page, other = new_game(ann), new_game(ann)
    pk = page.path.split("/")[2]
    with ann.watch(page) as socket:
        ann.post(f"{other.path}guess/", guess="1234")
        running_site.run("shell", "--command", ROLL_BACK_THEN_COMMIT.format(pk=pk))
        ann.post(f"{page.path}guess/", guess="1234")
        heard = [next_signal(socket), next_signal(socket)]
        ann.post(f"{page.path}guess/", guess="5678")
        heard.append(next_signal(socket))
    assert heard == [f"bulls_and_cows.game/{pk}@{version}" for version in (1, 2, 3)]


def test_a_friend_is_there_while_their_socket_is_open(running_site):
    ann, bob = running_site.visitor(), running_site.visitor()
    game = ann.post("/tic-tac-toe/", opponent="friend", name="Ann", mark="X", level="perfect").path
    bobs_page = bob.post(f"{game}join/", name="Bob")
    with ann.watch(ann.get(game)) as socket:

        def await_bob(state):
            while f"Your opponent is {state}" not in ann.get(game).text:
                assert next_signal(socket).startswith("presence/")

        with bob.watch(bobs_page):
            await_bob("here")
        fall_silent_on(running_site, 60)
        await_bob("away")


@pytest.mark.postgresql
def test_a_move_and_a_finished_tournament_reach_the_pages_of_another_process(site):
    site.environment["GAMESITE_SECRET_KEY"] = "the same on every machine"
    site.serve("--no-worker")
    here = site.admin()
    game = new_game(here).path
    run = here.post("/tournaments/new/", **sample_files()).path
    move_to_another_machine(site, "second")
    site.serve("--no-worker")
    there = copy(here)
    there.url = site.url

    with there.watch(there.get(game)) as socket:
        here.post(f"{game}guess/", guess="1234")
        assert next_signal(socket).endswith("@1")
        assert "1 bull, 2 cows" in there.get(game).text

    with there.watch(there.get(run)) as socket:
        site.start("worker")
        while "Winners" not in there.get(run).text:
            assert next_signal(socket).startswith("tournaments.tournament/")


@postgresql_only
def test_signals_resume_after_postgresql_drops_the_connection(site):
    site.serve("--no-worker")
    ann = site.visitor()
    page = new_game(ann)
    with ann.watch(page) as socket:
        ann.post(f"{page.path}guess/", guess="1234")
        assert next_signal(socket).endswith("@1")
        with unreachable(site.environment["DATABASE_URL"]):
            pass
        assert socket.recv(timeout=60) == EVERYTHING
        wait_for(lambda: ann.post(f"{page.path}guess/", guess="5678").status == 200)
        assert next_signal(socket).endswith("@2")
