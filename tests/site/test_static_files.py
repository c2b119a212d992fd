import hashlib
import re

import pytest

pytestmark = pytest.mark.django_db


def stylesheet(client):
    return re.search(r'"(/static/site/base\.css.*?)"', client.get("/tic-tac-toe/").text)[1]


def test_a_file_is_kept_for_good_only_under_the_hash_of_its_content(client, settings):
    settings.WHITENOISE_AUTOREFRESH = False
    path, _, digest = stylesheet(client).partition("?v=")
    response = client.get(path, {"v": digest})
    assert digest == hashlib.sha256(response.getvalue()).hexdigest()[:12]
    assert "immutable" in response["Cache-Control"]
    for other in (client.get(path), client.get(path, {"v": "0" * 12})):
        assert other["Cache-Control"] == "max-age=60, public"
        assert other.getvalue()


def test_a_file_that_may_be_edited_has_no_hash(client, settings):
    settings.WHITENOISE_AUTOREFRESH = True
    assert stylesheet(client) == "/static/site/base.css"
