import os
import shutil
import signal
import sys
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

from benchmarks.environment import execute
from tests.databases import postgresql_only, sqlite_only
from tests.servers import ROOT, free_port
from tests.trains_site.tournaments.inputs import finishes, sample_files


def runs_a_tournament(site):
    admin = site.admin()
    return finishes(admin, admin.post("/tournaments/new/", **sample_files()).path)


def test_a_new_site_prints_a_link_until_it_has_an_admin(site):
    del site.environment["GAMESITE_ADMIN_PASSWORD"]
    server = site.serve_as_it_is("--no-worker")
    link = server.wait_for_output(r"/accounts/first-admin/\S+")[0]
    site.visitor().post(link, username="ada", password1="analytical!", password2="analytical!")
    server.stop()
    server = site.serve("--no-worker")
    assert site.visitor().get("/healthz").status == 200
    assert "first-admin" not in server.output


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_and_its_worker_quietly(site, stop):
    server = site.serve()
    assert runs_a_tournament(site)
    server.popen.send_signal(stop)
    assert server.popen.wait(timeout=30) == 0
    assert server.output.count("\n") == 1
    assert site.start("worker").wait_for_output(r"Worker (\d+)")[1] == "1"


def test_a_port_in_use_gets_a_plain_message(site, running_site):
    second = site.start("serve", "--port", running_site.port)
    assert second.popen.wait() == 1
    assert f"Port {running_site.port} is in use" in second.output


@pytest.mark.parametrize(
    ("name", "value"),
    [("DATABASE_URL", "mysql"), ("GAMESITE_PUBLIC_URL", "games"), ("GAMESITE_DATA_DIR", __file__)],
)
def test_a_bad_setting_is_named(site, name, value):
    site.environment[name] = value
    server = site.start("serve", "--port", "0")
    assert server.popen.wait() == 1
    assert name in server.output
    assert "Traceback" not in server.output


@sqlite_only
def test_any_data_folder_works(site, tmp_path):
    home = tmp_path / "home"
    first, second = home / "a%20b?c=d #é", home / "restored %41?#ü"
    site.environment["GAMESITE_DATA_DIR"] = str(first)
    site.serve_as_it_is("--no-worker")
    site.start("worker")
    assert runs_a_tournament(site)
    assert site.run("backup", first / "back%20up?").startswith("Backed up")
    site.environment["GAMESITE_DATA_DIR"] = str(second)
    assert site.run("restore", first / "back%20up?").startswith("Restored")
    assert set(home.iterdir()) == {first, second}
    assert (first / "jobs.sqlite3").exists()
    assert (second / "gamesite.sqlite3").exists()


@postgresql_only
def test_a_role_that_may_not_create_things_is_told_what_it_needs(site):
    url = urlsplit(site.environment["DATABASE_URL"])
    name = url.path.lstrip("/")
    execute(f"CREATE ROLE {name} LOGIN PASSWORD 'secret'")
    address = url.netloc.rpartition("@")[2]
    site.environment["DATABASE_URL"] = url._replace(netloc=f"{name}:secret@{address}").geturl()
    for tables in ["REVOKE CREATE ON SCHEMA public FROM", "GRANT CREATE ON SCHEMA public TO"]:
        with psycopg.connect(url.geturl()) as connection:
            connection.execute(f"{tables} PUBLIC")
        [message] = site.run("serve", "--port", "0").splitlines()
        assert "Make it the owner" in message
    execute(f"ALTER DATABASE {name} OWNER TO {name}")
    site.serve("--no-worker")


def test_runserver_migrates_starts_a_worker_and_reloads(site, tmp_path):
    # Django watches the script that started it, as it does every module.
    script = Path(shutil.copy(ROOT / "manage.py", tmp_path))
    site.command, site.port = [sys.executable, script], free_port()
    server = site.start("runserver", site.port)
    server.wait_for_output("Starting development server")
    assert site.visitor().get("/static/site/base.css").status == 200
    assert runs_a_tournament(site)

    script.touch()
    server.wait_for_output("(?s)(Starting development server.*){2}")
    assert site.visitor().get("/healthz").status == 200
    os.killpg(server.popen.pid, signal.SIGTERM)  # The reloader and its children.
    assert server.popen.wait(timeout=30) == 0
    assert "Traceback" not in server.output
