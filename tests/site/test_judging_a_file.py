"""`gamesite judge` gives the workshop's verdict for a file on disk."""

import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from games.workshop import jobs
from games.workshop.exercises import offered
from games.workshop.models import Version

KATA = offered()["kata"]
SOURCE = f"# Zoë’s kata\n{KATA.starter}"


def test_it_prints_what_the_site_says_and_makes_no_database(client, tmp_path):
    (tmp_path / "kata.py").write_text(SOURCE, "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "gamesite", "judge", "kata", tmp_path / "kata.py"],
        env=os.environ | {"GAMESITE_DATA_DIR": str(tmp_path / "data")},
        capture_output=True,
        check=True,
    )
    client.post("/workshop/kata/", {"source": SOURCE})
    jobs.judge(Version.objects.get().key)
    on_the_site = client.get("/workshop/kata/result.json").json()
    assert on_the_site == {"version": 1, **json.loads(done.stdout)}
    assert on_the_site["goals"][0]["why"].startswith("Line 9: ")
    assert not list(tmp_path.rglob("*.sqlite3"))
    assert not list(tmp_path.rglob("secret-key*"))


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "kata.py").write_text(SOURCE, encoding, newline=newline)
    verdict = json.loads(call_command("judge", "kata", tmp_path / "kata.py"))
    assert (verdict["problem"], verdict["goals"][0]["why"][:8]) == (None, "Line 9: ")


@pytest.mark.parametrize(
    ("slug", "data", "words"),
    [
        ("kata", None, "Cannot read"),
        ("kata", b"PK\3\4\0\0", "no text"),
        ("kata", b"#" * 200_000, "100 KB"),
        ("chess", b"", "choose from .*kata"),
    ],
    ids=["missing", "binary", "too big", "unknown exercise"],
)
def test_without_a_verdict_it_fails_and_says_why(tmp_path, slug, data, words):
    if data is not None:
        (tmp_path / "kata.py").write_bytes(data)
    with pytest.raises(CommandError, match=words):
        call_command("judge", slug, tmp_path / "kata.py")
