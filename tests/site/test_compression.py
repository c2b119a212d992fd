import gzip

import pytest

from games.trains_site.tournaments import sample

pytestmark = pytest.mark.django_db

GZIP = {"Accept-Encoding": "gzip"}
FOOTER = b"<footer"  # Its CSRF token is new each time.


def test_a_large_page_is_compressed_for_a_browser_that_asks(client):
    path = f"{sample.tournament().get_absolute_url()}rounds/1/tables/1/replay/"
    plain, packed = client.get(path), client.get(path, headers=GZIP)
    unpacked = gzip.decompress(packed.content)
    assert unpacked.partition(FOOTER)[:2] == plain.content.partition(FOOTER)[:2]
    assert len(unpacked) == len(plain.content)
    assert len(packed.content) < len(plain.content) / 3


def test_a_small_partial_is_left_alone(client):
    game = client.post("/bulls-and-cows/", {"secret": "4271"}).url
    partial = client.post(f"{game}guess/", {"guess": "1234"}, headers=GZIP | {"HX-Request": "true"})
    assert "1 bull, 2 cows" in partial.text


def test_a_record_is_not_compressed_twice(client, monkeypatch):
    monkeypatch.setattr("gamesite.compression.SMALLEST_BYTES", 0)
    record = client.get(f"{sample.tournament().get_absolute_url()}record/", headers=GZIP)
    assert gzip.decompress(record.getvalue()).startswith(b"{")
