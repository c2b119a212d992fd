"""Matches of kinds that the second release could store, but that its saved site does not have."""

import json
import zlib

import pytest

from tests.released.sites import query, upgrade

ZOE = "jr7xmqn93g36tbuthg9g"
UNDER_WAY, FINISHED = "6akrekw7haiu7rmra9z4", "7gju63nkxqzc6mk3yiah"
WAITING, RESIGNED, FORGOTTEN, COMPUTER = (letter * 20 for letter in "abcd")

CHANGES = f"""
INSERT INTO tic_tac_toe_game
    SELECT column1, 1, created, changed, column2, 'Zoë', column3, '{ZOE}', column4, column5,
        column6, column7, 0, column8, '', 2, 1, 0, changed, column1, 1, NULL
    FROM tic_tac_toe_game, (VALUES
        ('{WAITING}', '', '', '', '[]', '', '', 0),
        ('{RESIGNED}', 'Bob', 'bob', '', '[5]', 'O', 'resigned', 0),
        ('{FORGOTTEN}', 'A former player', '', '', '[5]', 'O', 'resigned', 1),
        ('{COMPUTER}', 'Computer', '', 'easy', '[5]', '', '', 0)
    ) WHERE result = 'X';
UPDATE trains_tables_game SET seats_data =
    '[["Zoë", "{ZOE}", "", true], ["Surveyor", "", "Planner", false, "bob"]]' WHERE is_over;
"""


@pytest.mark.postgresql
def test_stored_matches_keep_their_seats_and_play_on(site):
    zoe = upgrade(site, 2, CHANGES)

    def record(path):
        return json.loads(zoe.get(f"{path}record.json").text)

    assert "You have won 2, lost 0 and tied 0." in zoe.get("/").text
    assert "Withdraw the invitation" in zoe.get(f"/tic-tac-toe/{WAITING}/").text
    site.visitor().post(f"/tic-tac-toe/{WAITING}/join/", name="Cy")
    assert record(f"/tic-tac-toe/{WAITING}/")["players"] == {"X": "Cy", "O": "Zoë"}
    assert "Bob resigned. You win!" in zoe.get(f"/tic-tac-toe/{RESIGNED}/").text
    rematch = zoe.post(f"/tic-tac-toe/{RESIGNED}/rematch/").path
    assert record(rematch)["players"] == {"X": "Zoë", "O": None}  # Bob resigned and left.
    assert "Play again" not in zoe.get(f"/tic-tac-toe/{FORGOTTEN}/").text
    zoe.post(f"/tic-tac-toe/{COMPUTER}/move/", cell="1")
    assert len(record(f"/tic-tac-toe/{COMPUTER}/")["moves"]) == 3

    assert "The bot in" in zoe.get(f"/trains/{FINISHED}/").text
    assert "You resigned" in zoe.post(f"/trains/{UNDER_WAY}/resign/").text
    for [log] in query(site, "SELECT log_data FROM trains_tables_game"):
        assert b"Surveyor" not in zlib.decompress(log)
