import gc

import pytest
from django.test import Client

from gamesite import languages
from tests.made_up import CODE, write_catalogue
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


@pytest.fixture(scope="session")
def made_up_folder(tmp_path_factory):
    return write_catalogue(tmp_path_factory.mktemp("locale"))


@pytest.fixture
def made_up(client, settings, made_up_folder):
    """The site has the made-up language, and `client` asks for it."""
    settings.LOCALE_PATHS = [made_up_folder, *settings.LOCALE_PATHS]
    settings.LANGUAGES = languages.available(settings.LOCALE_PATHS)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = CODE


@pytest.fixture
def site(tmp_path):
    """A new site on which nothing runs yet, for a test that starts and kills processes."""
    with Site(tmp_path / "data") as site:
        yield site


@pytest.fixture(scope="session")
def running_site(tmp_path_factory, made_up_folder):
    """One real server with a worker, which many tests share."""
    with Site(tmp_path_factory.mktemp("data")) as site:
        site.environment["GAMESITE_LOCALE_DIR"] = str(made_up_folder)
        server = site.serve()
        yield site
        assert "Traceback" not in server.output, server.output
