import gc

import pytest
from django.test import Client

from tests.servers import Site

gc.set_threshold(10_000)  # As the `gamesite` command does.


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "proxy", "chromium"} & set(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture
def client(client, db):
    """Any page looks its visitor up."""
    return client


@pytest.fixture
def stranger():
    """A second browser, with cookies of its own."""
    return Client()


@pytest.fixture
def site(tmp_path):
    """A new site on which nothing runs yet, for a test that starts and kills processes."""
    with Site(tmp_path / "data") as site:
        yield site


@pytest.fixture(scope="session")
def running_site(tmp_path_factory):
    """One real server with a worker, which many tests share."""
    with Site(tmp_path_factory.mktemp("data")) as site:
        server = site.serve()
        yield site
        assert "Traceback" not in server.output, server.output
