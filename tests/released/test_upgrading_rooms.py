import csv

import pytest

from tests.released.sites import upgrade


@pytest.mark.postgresql
def test_released_rooms_keep_their_games_and_options_and_play_on(site):
    admin = upgrade(site, 1, "UPDATE classrooms_room SET allows_help = 0")
    bulls, noughts = "/classrooms/KQ2MM2/", "/classrooms/RV6HC8/"
    assert "Switch SmartGuy on" in admin.get(bulls).text
    for room in bulls, noughts:
        assert "0 of 1 finished" in admin.get(room).text
        admin.post(f"{room}end/")
        assert "Round 2" in admin.post(f"{room}start/").text
        assert "Zoë" in admin.get(f"{room}students/").text
        key = admin.get(f"{room}keys.csv").text.split(",")[-1]
        assert "Zoë" in site.visitor().post("/join/", key=key).text
        assert "/remove/" in admin.get(f"{room}settings/").text  # It has its teacher.
    admin.post(f"{bulls}hide-names/", switch="on")
    assert "Student 1" in admin.get(bulls).text
    assert admin.get(f"{bulls}results.csv").text.count("Zoë") == 2


ENDED_ROUNDS = """
UPDATE classrooms_room SET is_playing = 0;
UPDATE tic_tac_toe_game SET result = 'O', concession = 'resigned', o_visitor = 'Bob' WHERE counts;
INSERT INTO classrooms_pupil VALUES
    (3, 'Bob', 'Bob', 'bob', 0, 2),
    (4, 'Bob', 'Bob', 'bob', 0, 1), (5, 'Cy', 'Cy', 'cy', 0, 1), (6, 'Di', 'Di', 'di', 0, 1);
INSERT INTO bulls_and_cows_game
    SELECT column1, 1, created, changed, column1, column1, column2, 0, '[]', puzzle_id
    FROM bulls_and_cows_game, (
        VALUES ('Bob', '["5028"]'), ('Cy', '["1234", "5028"]'), ('Di', '["1235", "5028"]')
    ) WHERE name = 'Zoë';
"""


@pytest.mark.postgresql
def test_rounds_of_the_first_release_get_their_points(site):
    admin = upgrade(site, 1, ENDED_ROUNDS)

    def points(code):
        rows = csv.DictReader(admin.get(f"/classrooms/{code}/results.csv").text.splitlines())
        return {row["Nickname"]: float(row["Total points"]) for row in rows}

    assert points("KQ2MM2") == {"Bob": 2, "Cy": 1.5, "Di": 1.5, "Zoë": 0}
    assert points("RV6HC8") == {"Bob": 2, "Zoë": 0}
