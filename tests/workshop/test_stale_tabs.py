from uuid import uuid4

import pytest

from tests.pages import text


@pytest.mark.django_db
def test_a_retry_says_again_that_newer_text_was_replaced(client):
    def save(source, tab, edit_id):
        fields = {"source": source, "tab": tab * 20, "seen": 0, "edit_id": edit_id}
        return client.post("/workshop/kata/", fields, headers={"HX-Request": "true"})

    save("newer = 1", "a", uuid4())
    edit_id = uuid4()
    for _ in range(2):
        assert "kept as version 1" in text(save("stale = 1", "b", edit_id), "#tab-notice")
    assert "kept as version" not in save("stale = 2", "b", uuid4()).text
