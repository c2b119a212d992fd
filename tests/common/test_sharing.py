import pytest
from django.template import RequestContext, Template

ADVICE = "--share"


@pytest.fixture
def share(rf):
    def share(host):
        context = RequestContext(rf.get("/", headers={"Host": host}))
        return Template('{% load sharing %}{% share "/game/" %}').render(context)

    return share


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000"])
def test_a_link_that_phones_cannot_reach_says_what_to_do(share, host):
    assert ADVICE in share(host)


def test_a_shared_site_gives_its_network_address_to_a_browser_on_localhost(share, settings):
    settings.NETWORK_URL = "http://192.0.2.7:8000"
    assert 'value="http://192.0.2.7:8000/game/"' in share("localhost:8000")
    assert ADVICE not in share("localhost:8000")


def test_the_public_url_comes_before_any_other(share, settings):
    settings.PUBLIC_URL = "https://games.example.org"
    assert 'value="https://games.example.org/game/"' in share("192.0.2.7")
