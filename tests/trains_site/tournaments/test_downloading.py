import csv
import gzip
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains

from games.trains_site.tournaments.knockout import exports
from games.trains_site.tournaments.models import Export, Tournament
from tests.trains_site.tournaments.inputs import KINDS, TWO_CITIES, sample_files, xmanager

FLAWED = [
    ["Ann", "Hold-10"],
    ["Bob", "player-bad-start"],
    ["Cy", "player-bad-end"],
    ["Di", "Cheat"],
]


def get(client, tournament, path):
    return client.get(tournament.get_absolute_url() + path)


def open_record(admin_client, data):
    return admin_client.post("/tournaments/open/", {"record": SimpleUploadedFile("cup.gz", data)})


@pytest.mark.parametrize(
    "changes", [{}, {"map": TWO_CITIES}, {"players": [["Zoë", "Cheat"], *FLAWED]}]
)
def test_the_result_is_exactly_what_xmanager_prints(client, played, changes):
    assert get(client, played(**changes), "result.json").content == xmanager(
        sample_files(**changes)
    )


def test_the_result_is_not_ready_while_it_runs(client, queued):
    assert get(client, queued(), "result.json").status_code == 202


def test_the_test_pair_holds_for_xmanager(client, played):
    tournament = played({"shuffled": "on", "seed": 5, "rules": "course-reference"})
    given, expected = (get(client, tournament, f"7-{end}.json").content for end in ["in", "out"])
    assert xmanager({"all": given}, "--strict", "--seed=5", "--rules=course-reference") == expected


def test_the_inputs_can_be_uploaded_again(client, played):
    first = played()
    files = {kind: get(client, first, f"inputs/{kind}.json").content for kind in KINDS}
    assert played(**files).inputs == first.inputs


def test_names_stay_text_in_a_spreadsheet_and_titles_in_a_header(client, played):
    names = ["=1+1", "+1", "-1", "@A1", " =1", 'a",=1', "Zoë"]
    tournament = played({"title": 'Cup"\r\nX: 1'}, players=[[name, "Buy-Now"] for name in names])
    response = get(client, tournament, "standings.csv")
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert {row["Name"] for row in rows} == {*(f"'{name}" for name in names[:5]), *names[5:]}
    assert all(int(row["Last score"]) < 100 for row in rows)
    assert response["Content-Disposition"] == 'attachment; filename="cup-x-1-standings.csv"'


@pytest.mark.parametrize("changes", [{}, {"map": TWO_CITIES}, {"players": FLAWED}])
def test_a_record_opens_as_the_same_tournament(admin_client, played, changes):
    original = played({"title": "Cup", "shuffled": "on"}, cards=["red", "blue"] * 100, **changes)
    open_record(admin_client, get(admin_client, original, "record/").content)
    copy = Tournament.objects.exclude(pk=original.pk).get()
    for path in ["record/", "result.json", "standings.csv"]:
        assert get(admin_client, copy, path).content == get(admin_client, original, path).content
    assert (copy.summary, copy.shown_notices) == (original.summary, original.shown_notices)


def test_xmanager_writes_the_same_record(client, played, tmp_path):
    xmanager(sample_files(), "--record", tmp_path / "record")
    ours, its = get(client, played(), "record/").content, (tmp_path / "record").read_bytes()
    # The first line differs by the title, which a command does not have.
    assert gzip.decompress(ours).splitlines()[1:] == gzip.decompress(its).splitlines()[1:]


def test_a_damaged_record_is_refused_with_its_place_and_leaves_nothing(admin_client, played):
    lines = gzip.decompress(get(admin_client, played(), "record/").content).splitlines(True)
    assertContains(open_record(admin_client, b"".join(lines[:4])), "cup.gz: line 5")
    assertContains(open_record(admin_client, sample_files()["map"]), "not a tournament record")
    assert Tournament.objects.count() == 1


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("record/", "SMALL_PLAYERS"),
        ("record/", "SMALL_TABLES_BYTES"),
        ("standings.csv", "SMALL_PLAYERS"),
    ],
)
def test_a_worker_writes_a_big_file_once(client, played, monkeypatch, path, limit):
    tournament = played()
    small = get(client, tournament, path)
    monkeypatch.setattr(exports, limit, 10)
    assertContains(get(client, tournament, path), "Preparing the", status_code=202)
    exports.write(Export.objects.get().key)
    monkeypatch.delattr(exports, "_WRITERS")
    poll = client.get(tournament.get_absolute_url() + path, headers={"HX-Request": "true"})
    assertContains(poll, "The file is ready")
    big = get(client, tournament, path)
    assert big.content == small.content
    assert big["Content-Disposition"] == small["Content-Disposition"]


def test_a_stored_record_follows_a_new_title(admin_client, played, monkeypatch):
    monkeypatch.setattr(exports, "SMALL_PLAYERS", 10)
    tournament = played()
    for title in ["First", "Second"]:
        admin_client.post(f"{tournament.get_absolute_url()}rename/", {"title": title})
        get(admin_client, tournament, "record/")
        exports.write(Export.objects.get().key)
        record = gzip.decompress(get(admin_client, tournament, "record/").content)
        assert f'"title":"{title}"' in record.decode()
