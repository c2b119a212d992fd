import shutil

import pytest

from tests.databases import postgresql_only, sqlite_only


@sqlite_only
def test_a_backup_of_a_running_site_restores_it_with_its_visitors(site, tmp_path):
    backup = tmp_path / "backup.sqlite3"
    server = site.serve("--no-worker")
    admin = site.admin()
    game = admin.post("/bulls-and-cows/", secret="4271").path
    admin.post(f"{game}guess/", guess="1234")

    assert site.run("backup", backup).startswith("Backed up")
    assert "exists already" in site.run("backup", backup)
    assert "No such file" in site.run("backup", tmp_path / "nowhere" / "backup")
    assert "There is a site" in site.run("restore", backup)
    server.stop()
    shutil.rmtree(site.folder)

    assert site.run("restore", backup).startswith("Restored")
    site.serve("--no-worker")
    assert admin.get(f"{game}record.json").json()["guesses"] == [["1234", "+--"]]
    assert admin.get("/tournaments/new/").path == "/tournaments/new/"


@sqlite_only
@pytest.mark.parametrize(
    ("content", "reason"), [(b"Dear diary" * 99, "not a database"), (b"", "was not made by")]
)
def test_a_file_that_is_no_backup_is_refused_and_leaves_no_site(site, tmp_path, content, reason):
    (tmp_path / "file").write_bytes(content)
    assert reason in site.run("restore", tmp_path / "file")
    assert list(site.folder.glob("*.sqlite3*")) == []


@postgresql_only
def test_postgresql_has_its_own_tools(site, tmp_path):
    assert "pg_dump" in site.run("backup", tmp_path / "backup")
