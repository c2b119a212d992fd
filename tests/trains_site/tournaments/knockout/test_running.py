import os
import signal
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.common import processes
from games.common.jobs import models as tasks
from games.common.jobs.models import Status
from games.trains import manager
from games.trains.storage import stored_table
from games.trains.strategy import HousePlayer
from games.trains_site.tournaments.knockout import running
from games.trains_site.tournaments.models import Tournament
from tests.trains.league.test_xleague import DICE
from tests.trains_site.tournaments.inputs import (
    BIG_RUN,
    big_files,
    finishes,
    start_big_run,
    xmanager,
)


def run(tournament):
    running.run(tournament.key, tournament.attempt)
    return Tournament.objects.get(pk=tournament.pk)


@pytest.fixture
def after_two_tables(monkeypatch):
    """Saves after every table, and does something once between the second and the third."""

    def after_two_tables(interruption):
        packed = []

        def pack(table, to_bytes=stored_table.to_bytes):
            packed.append(table)
            if len(packed) == 3:
                interruption()
            return to_bytes(table)

        monkeypatch.setattr(running, "SAVE_EVERY_SECONDS", 0)
        monkeypatch.setattr(stored_table, "to_bytes", pack)

    return after_two_tables


def test_progress_tells_the_round_and_the_table(client, queued, after_two_tables):
    tournament, pages = queued(), []
    after_two_tables(lambda: pages.append(client.get(tournament.get_absolute_url())))
    run(tournament)
    assertContains(pages[0], "Round 1: table 2 of 4")


def test_a_poll_gets_nothing_until_there_is_news_and_then_the_result(client, queued):
    tournament = queued()
    url = tournament.get_absolute_url()
    poll = f"{url}?version={client.get(url).context['version']}"
    assert client.get(poll, headers={"HX-Request": "true"})["HX-Reswap"] == "none"
    run(tournament)
    assert client.get(poll, headers={"HX-Request": "true"})["HX-Redirect"] == url


def test_a_run_that_stays_queued_says_that_it_waits_for_a_worker(client, queued):
    url = queued().get_absolute_url()
    Tournament.objects.update(heartbeat=timezone.now() + timedelta(minutes=1))
    assertNotContains(client.get(url), "waiting for a worker")
    Tournament.objects.update(heartbeat=timezone.now() - timedelta(minutes=1))
    assertContains(client.get(url), "waiting for a worker")


def test_cancelling_stops_the_run_between_tables(admin_client, queued, after_two_tables):
    tournament = queued()
    after_two_tables(lambda: admin_client.post(f"{tournament.get_absolute_url()}cancel/"))
    assert run(tournament).tables.count() == 2
    assertContains(admin_client.get(tournament.get_absolute_url()), "was cancelled")
    assert admin_client.get(f"{tournament.get_absolute_url()}result.json").status_code == 409


@pytest.fixture
def slow_moves(monkeypatch):
    """Every move outlasts a heartbeat, and calls a function with its number."""

    def slow_moves(during):
        moves = []

        def play(player, state, play=HousePlayer.play):
            moves.append(state)
            during(len(moves))
            return play(player, state)

        monkeypatch.setattr(tasks, "HEARTBEAT_SECONDS", 0)
        monkeypatch.setattr(HousePlayer, "play", play)
        return moves

    return slow_moves


def test_cancelling_frees_the_worker_before_the_next_move(queued, slow_moves):
    tournament = queued()
    moves = slow_moves(lambda number: number == 3 and tournament.cancel())
    assert run(tournament).status == Status.CANCELLED
    assert len(moves) == 3


def test_a_slow_table_is_not_taken_for_a_missing_worker(client, queued, slow_moves, monkeypatch):
    tournament, pages, start = queued(), [], timezone.now()

    def take_20_seconds(number):
        monkeypatch.setattr(timezone, "now", lambda: start + timedelta(seconds=20 * number))
        if number == 5:
            pages.append(client.get(tournament.get_absolute_url()))
            monkeypatch.setattr(timezone, "now", lambda: start + timedelta(hours=1))
            pages.append(client.get(tournament.get_absolute_url()))
            tournament.cancel()

    slow_moves(take_20_seconds)
    run(tournament)
    assertNotContains(pages[0], "waiting for a worker")
    assertContains(pages[1], "waiting for a worker")


def test_a_failed_heartbeat_is_not_blamed_on_a_player(queued, monkeypatch):
    def fail():
        raise OperationalError

    monkeypatch.setattr(Tournament, "pulse", lambda *_: fail)
    with pytest.raises(OperationalError):
        run(queued())


def test_a_fault_of_ours_says_so_and_can_be_retried(admin_client, queued, after_two_tables):
    tournament = queued()
    after_two_tables(lambda: 1 / 0)
    assertContains(admin_client.get(run(tournament).get_absolute_url()), "a fault of ours")
    admin_client.post(f"{tournament.get_absolute_url()}retry/")
    tournament.refresh_from_db()
    assert (run(tournament).status, tournament.tables.count()) == (Status.FINISHED, 5)


def test_of_two_workers_on_one_run_only_the_later_writes(queued, after_two_tables):
    tournament = queued()
    after_two_tables(lambda: run(tournament))
    assert run(tournament).status == Status.FINISHED
    assert (tournament.tables.count(), tournament.standings.count()) == (5, 30)


def test_the_turn_limit_is_named(client, queued, monkeypatch):
    monkeypatch.setattr(manager, "TURN_LIMIT", 100)
    assertContains(client.get(run(queued()).get_absolute_url()), "limit of 100 turns")


@pytest.mark.parametrize("victim", ["the worker", "everything"])
def test_a_restart_finishes_a_killed_run_with_one_result(site, victim):
    doomed = site.serve() if victim == "everything" else site.serve("--no-worker")
    if victim == "the worker":
        doomed = site.start("worker")
    admin = site.admin()
    path = start_big_run(admin)

    os.killpg(doomed.popen.pid, signal.SIGKILL)
    doomed.popen.wait()
    if victim == "everything":
        site.serve("--no-worker")
    assert admin.get(f"{path}result.json").status == 202
    site.start("worker")

    assert finishes(admin, path).encode() == xmanager(big_files())
    assert admin.get(f"{path}standings.csv").text.count("\n") == 1 + BIG_RUN


def test_a_killed_child_costs_no_result_even_if_the_bots_do_not_repeat(
    queued, after_two_tables, settings, tmp_path
):
    settings.STRATEGIES_DIR = str(tmp_path)
    (tmp_path / "dice.py").write_text(DICE.replace("random.choice", "random.Random().choice"))
    child = processes.call(os.getpid)
    after_two_tables(lambda: os.kill(child, signal.SIGKILL))
    tournament = run(queued(players=[[f"P{number}", "Dice"] for number in range(48)]))
    assert (tournament.status, tournament.claim) == (Status.FINISHED, 2)
    tables = [stored_table.from_bytes(row.data) for row in tournament.tables.all()]
    winners = {name for table in tables if table.round == 1 for name in table.winners}
    assert winners == {name for table in tables if table.round == 2 for name in table.seats}
