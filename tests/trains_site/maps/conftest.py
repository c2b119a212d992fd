import pytest

from tests.trains_site.maps.places import FRANCE


@pytest.fixture
def own(db, client):
    """The address of a map that `client` has made."""
    return client.post("/maps/new/", {"towns": FRANCE}).url
