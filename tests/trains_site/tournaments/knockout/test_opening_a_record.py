import gzip
import os
import signal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains

from games.common.jobs.models import Status
from games.trains_site.tournaments.knockout import records, running
from games.trains_site.tournaments.models import Table, Tournament
from tests.servers import wait_for
from tests.trains_site.tournaments.inputs import crowd, finishes, sample_files, xmanager


@pytest.fixture
def record(client, played):
    tournament = played()
    data = client.get(f"{tournament.get_absolute_url()}record/").content
    tournament.delete()
    return data


@pytest.fixture
def open_record(admin_client):
    def open_record(data):
        file = SimpleUploadedFile("cup.gz", data)
        return admin_client.post("/tournaments/open/", {"record": file})

    return open_record


@pytest.fixture
def big(monkeypatch):
    monkeypatch.setattr(records, "SMALL_BYTES", 1000)


def work():
    tournament = Tournament.objects.get()
    running.run(tournament.key, tournament.attempt)


def test_a_big_record_is_left_to_a_worker(client, open_record, record, big):
    url = open_record(record).url
    assertContains(client.get(url), "Queued")
    assert not Table.objects.exists()
    work()
    assert client.get(f"{url}record/").content == record
    assert Tournament.objects.get().record_file.data == b""


def test_a_worker_refuses_a_damaged_record_with_its_place(client, open_record, record, big):
    lines = gzip.decompress(record).splitlines(True)
    url = open_record(b"".join(lines[:4])).url
    work()
    assertContains(client.get(url), "cup.gz: line 5: the record is cut off")
    assert client.get(f"{url}result.json").status_code == 409
    assert not Table.objects.exists()


def test_a_cancelled_opening_can_be_retried(admin_client, open_record, record, big):
    url = open_record(record).url
    admin_client.post(f"{url}cancel/")
    work()
    assert Tournament.objects.get().status == Status.CANCELLED
    admin_client.post(f"{url}retry/")
    work()
    assert admin_client.get(f"{url}record/").content == record


@pytest.mark.parametrize("small_bytes", [1000, 500_000])
def test_a_double_click_opens_it_once(open_record, record, monkeypatch, small_bytes):
    monkeypatch.setattr(records, "SMALL_BYTES", small_bytes)
    assert open_record(record).url == open_record(record).url
    assert Tournament.objects.count() == 1


def test_the_next_worker_opens_a_record_whose_worker_was_killed(site, tmp_path):
    printed = xmanager(sample_files(players=crowd(1500)), "--record", tmp_path / "record")
    site.serve("--no-worker")
    doomed, admin = site.start("worker"), site.admin()
    path = admin.post("/tournaments/open/", record=(tmp_path / "record").read_bytes()).path
    wait_for(lambda: "Queued" not in admin.get(path).text)
    os.killpg(doomed.popen.pid, signal.SIGKILL)
    doomed.popen.wait()
    assert admin.get(f"{path}result.json").status == 202

    site.start("worker")
    assert finishes(admin, path).encode() == printed
