import pytest

from tests.databases import POSTGRESQL
from tests.servers import wait_for
from tests.trains_site.tournaments.inputs import finishes, start_big_run


def move_to_another_machine(site, name):
    """On PostgreSQL no folder is shared, and on SQLite it has to be."""
    site.port = "0"
    if POSTGRESQL:
        site.environment["GAMESITE_DATA_DIR"] = str(site.folder / name)


@pytest.mark.postgresql
def test_two_web_servers_serve_one_game_and_one_sign_in(site):
    site.environment["GAMESITE_SECRET_KEY"] = "the same on every machine"
    site.serve("--no-worker")
    admin = site.admin()
    game = admin.post("/bulls-and-cows/", secret="4271").path

    move_to_another_machine(site, "second")
    site.serve("--no-worker")
    admin.url = site.url
    assert "1 bull, 2 cows" in admin.post(f"{game}guess/", guess="1234").text
    assert admin.get("/tournaments/new/").path == "/tournaments/new/"


def test_the_job_of_a_worker_that_never_comes_back_is_taken_over(site):
    site.serve("--no-worker")
    admin = site.admin()
    workers = []
    for name in ["doomed", "survivor"]:
        move_to_another_machine(site, name)
        workers.append(site.start("worker", "--name", name))
        workers[-1].wait_for_output("is running")
    # A worker plays one tournament at a time, so each has one of these.
    paths = [start_big_run(admin, wait=False) for _ in workers]
    wait_for(lambda: all("Round 1: table" in admin.get(path).text for path in paths))

    workers[0].kill()
    assert finishes(admin, paths[0]) == finishes(admin, paths[1])


@pytest.mark.postgresql
def test_two_workers_cannot_share_a_name(site):
    site.start("worker", "--name", "twin").wait_for_output("is running")
    twin = site.start("worker", "--name", "twin")
    assert twin.popen.wait() == 1
    assert "twin is running already" in twin.output
