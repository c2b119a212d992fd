import pytest

from tests.maps.places import FRANCE


@pytest.fixture
def own(db, client):
    """The address of a map that `client` has made."""
    return client.post("/maps/new/", {"towns": FRANCE}).url
