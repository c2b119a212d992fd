from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.trains_site.tournaments.knockout import running
from games.trains_site.tournaments.models import Tournament
from tests.trains_site.tournaments.inputs import sample_files


@pytest.fixture
def upload(admin_client):
    """Posts files, given as bytes by field, and any other fields."""

    def upload(files, query="", **fields):
        uploads = {kind: SimpleUploadedFile(f"{kind}.json", data) for kind, data in files.items()}
        return admin_client.post(f"/tournaments/new/{query}", uploads | fields)

    return upload


@pytest.fixture
def preview(upload):
    return partial(upload, query="?preview")


@pytest.fixture
def queued(upload):
    """Uploads the sample, with any of its files changed, and returns the waiting tournament."""

    def queued(fields=None, **changes):
        response = upload(sample_files(**changes), **(fields or {}))
        return Tournament.objects.get(key=response.url.split("/")[2])

    return queued


@pytest.fixture
def played(queued):
    """As `queued`, and then does the worker's job."""

    def played(fields=None, **changes):
        tournament = queued(fields, **changes)
        running.run(tournament.key, tournament.attempt)
        return Tournament.objects.get(pk=tournament.pk)

    return played
