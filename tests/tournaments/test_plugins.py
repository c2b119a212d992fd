import pytest
from pytest_django.asserts import assertContains

CLUMSY = """
from games.trains.strategy import Strategy

class Clumsy(Strategy):
    description = "Drops everything."

    def keep(self, offered):
        return offered[:2]

    def play(self, state):
        raise ValueError("<i>oops\\0\\ud800")
"""


@pytest.fixture
def folder(settings, tmp_path):
    settings.STRATEGIES_DIR = str(tmp_path)
    (tmp_path / "clumsy.py").write_text(CLUMSY)
    return tmp_path


def test_the_site_offers_and_plays_the_plug_ins_in_its_folder(client, played, folder):
    assertContains(client.get("/tournaments/"), "Drops everything.")
    url = played(players=[["Ann", "Hold-10"], ["Bob", "Clumsy"]]).get_absolute_url()
    assert client.get(f"{url}result.json").json() == [["Ann"], ["Bob"]]
    for path in ["", "rounds/1/tables/1/", "rounds/1/tables/1/replay/?ejected=Bob"]:
        assertContains(client.get(url + path), "Bob crashed")
        assertContains(client.get(url + path), "&lt;i&gt;oops")
    assertContains(client.get(f"{url}standings.csv"), "oops")


def test_a_misnamed_plug_in_is_reported_and_breaks_no_page(admin_client, played, folder):
    (folder / "buy_now.py").write_text(CLUMSY)
    assertContains(admin_client.get("/tournaments/new/"), "buy_now.py")
    assertContains(admin_client.get(played().get_absolute_url()), "Wanjiru")
