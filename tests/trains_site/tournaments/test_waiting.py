"""Pages that wait for a worker hear of whatever ends the wait."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.trains_site.tournaments.knockout import exports, running
from games.trains_site.tournaments.models import Export, Tournament
from tests.live import seconds_to_refresh, signals_to


@pytest.mark.parametrize(
    "change", [lambda run: running.run(run.key, 1), Tournament.cancel, Tournament.fail]
)
def test_the_progress_and_the_slides_hear_how_a_run_ends(client, queued, change):
    tournament = queued()
    url = tournament.get_absolute_url()
    with signals_to(client.get(url)), signals_to(client.get(f"{url}present/")):
        change(tournament)


@pytest.mark.parametrize("page", ["", "present/"])
def test_a_page_asks_once_whether_a_worker_has_come(client, queued, page):
    url = queued().get_absolute_url() + page
    Tournament.objects.update(heartbeat=timezone.now() + timedelta(seconds=60))
    assert seconds_to_refresh(client.get(url)) == pytest.approx(63, abs=10)
    Tournament.objects.update(heartbeat=timezone.now() - timedelta(seconds=4))
    assert seconds_to_refresh(client.get(url)) is None


def test_a_download_hears_that_its_file_is_written_or_unwanted(admin_client, played, monkeypatch):
    monkeypatch.setattr(exports, "SMALL_PLAYERS", 1)
    url = played().get_absolute_url()
    for change in [
        lambda: exports.write(Export.objects.get().key),
        lambda: admin_client.post(f"{url}rename/", {"title": "Another"}),
        lambda: admin_client.post(f"{url}delete/"),
    ]:
        Export.objects.all().delete()
        with signals_to(admin_client.get(f"{url}record/")):
            change()
