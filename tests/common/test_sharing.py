import pytest
from django.template import RequestContext, Template
from ifaddr import IP, Adapter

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


def test_a_shared_site_gives_a_browser_on_localhost_its_likeliest_address(
    share, settings, monkeypatch
):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.1.1",
        "wlan0": "192.0.2.7",
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert ADVICE in share("localhost:8000")
    settings.SHARED_PORT = 8000
    assert 'value="http://192.0.2.7:8000/game/"' in share("localhost:8000")
    assert ADVICE not in share("localhost:8000")


def test_the_public_url_comes_before_any_other(share, settings):
    settings.PUBLIC_URL = "https://games.example.org"
    assert 'value="https://games.example.org/game/"' in share("192.0.2.7")
