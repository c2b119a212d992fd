"""Rounds that were stored with names open whole, and from then on hold none."""

import pytest

from tests import pages
from tests.released.sites import expected, query, upgrade
from tests.servers import wait_for
from tests.visitors.stored import unpacked

pytestmark = pytest.mark.postgresql

THEN = expected(2)["data"]
ROOM = "/classrooms/PP4KX5/"
LEAGUE, CUP = "/tournaments/6shf5c9pqyspvh2fjjk6/", "/tournaments/wrpk7r33g52ry2vcsvn9/"


def stored_in_rounds(site):
    rows = [
        *query(site, "SELECT * FROM contests_entry"),
        *query(site, "SELECT * FROM tournaments_tournament WHERE id IN (2, 4)"),
        *query(site, "SELECT * FROM tournaments_standing WHERE tournament_id = 2"),
        *query(site, "SELECT * FROM tournaments_table WHERE tournament_id = 2"),
        *query(site, "SELECT * FROM tournaments_export"),
        *query(
            site,
            "SELECT * FROM tournaments_highlight JOIN tournaments_entrant AS entrant"
            " ON entrant.id = entrant_id WHERE tournament_id = 4",
        ),
    ]
    return b"\n".join(unpacked(value) for row in rows for value in row)


def test_a_league_and_a_knock_out_whose_names_were_still_to_be_hidden(site):
    admin = upgrade(
        site,
        2,
        f"""
        UPDATE tournaments_tournament SET hosted_at = '{ROOM}', notices = '[]' WHERE id = 2;
        INSERT INTO tournaments_export (key, created, is_ready, kind, data, tournament_id)
            VALUES ('old', '2026-12-25', 1, 'standings', CAST('Zoë' AS BLOB), 2);
        INSERT INTO classrooms_round VALUES (4, 2, 3, 'trains');
        INSERT INTO contests_contestround VALUES (2, 0, 4, 2);
        INSERT INTO contests_entry (name, version_number, ejections, pupil_id, round_id)
            VALUES ('Zoë', 1, 0, 3, 2), ('Cy', 1, 1, NULL, 2);
        UPDATE classrooms_room SET hides_names = 1, round_number = 2, rounds_scored = 2
            WHERE id = 3;
        UPDATE contests_contestround SET renames_due = 1;
        """,
    )
    stored = stored_in_rounds(site)
    assert [name for name in ("Zoë".encode(), rb"Zo\u00eb", b'"Cy"') if name in stored] == []
    for page in [LEAGUE, f"{LEAGUE}entrants/1/best/", CUP, f"{CUP}rounds/1/tables/1/replay/"]:
        assert "Student 1" in admin.get(page).text

    assert f'href="{ROOM}"' in admin.get(LEAGUE).text
    assert site.visitor().get(f"{LEAGUE}result.json").status == 403

    admin.post(f"{ROOM}hide-names/", switch="off")
    expected = THEN[f"{CUP}standings.csv"]
    for old, new in {"Cy": "A former player", "Bob": "Buy-Now", "Di": "player-bad-end"}.items():
        expected = expected.replace(f'"{old}"', f'"{new}"')
    assert admin.get(f"{CUP}standings.csv").text == expected
    opened = admin.post("/tournaments/open/", record=admin.get(f"{CUP}record/").content).path
    assert admin.get(f"{opened}standings.csv").text == expected


def test_a_students_draft_and_versions_of_every_state_move_to_the_workshop(site):
    admin = upgrade(
        site,
        2,
        """
        UPDATE contests_bot SET draft = '# Typed';
        INSERT INTO contests_version (bot_id, number, created, source, state, problem)
            SELECT bot_id, 2, created, '# Kept', 'kept', '' FROM contests_version;
        INSERT INTO contests_version (bot_id, number, created, source, state, problem)
            SELECT id, 3, created, '# Bad', 'refused', 'Line 7: Oops' FROM contests_bot;
        """,
    )
    assert query(site, "SELECT draft FROM workshop_bot") == [("# Typed",)]
    flags = "SELECT is_saved, has_passed, is_pinned FROM workshop_version ORDER BY number"
    assert query(site, flags) == [(True, True, True), (False, False, False), (True, False, False)]
    assert "# Kept" in admin.get(f"{ROOM}assignments/1/work/3/?version=2").text
    assert "Line 7: Oops" in admin.get(f"{ROOM}assignments/1/work/3/?version=3").text


def test_a_round_under_way_plays_on_with_a_source_that_only_it_had_kept(site):
    admin = upgrade(
        site,
        2,
        """
        UPDATE tournaments_tournament SET status = 'queued', tables_played = 0,
            sources = (SELECT json_object('Zoë', source || '# Kept') FROM contests_version)
            WHERE id = 4;
        DELETE FROM tournaments_highlight
            WHERE entrant_id IN (SELECT id FROM tournaments_entrant WHERE tournament_id = 4);
        DELETE FROM tournaments_entrant WHERE tournament_id = 4;
        DELETE FROM classrooms_result;
        UPDATE contests_entry SET score = NULL, low = NULL, high = NULL;
        UPDATE contests_version SET number = 201;
        UPDATE classrooms_room SET is_playing = 1, rounds_scored = 0 WHERE id = 3;
        """,
    )
    assert "# Kept" in admin.get(f"{ROOM}assignments/1/work/3/?version=1").text
    assert b"# Kept" not in stored_in_rounds(site)
    site.start("worker")
    wait_for(lambda: "Round 1 score" in admin.get(f"{ROOM}results.csv").text, seconds=180)
    assert '"Zoë",201,0.1667,1,0.1667,0.001,0.9757,0' in admin.get(f"{ROOM}results.csv").text


def test_a_measures_figures_a_trys_replay_and_the_admins_switch_are_kept(site):
    admin = upgrade(site, 2, "INSERT INTO contests_switch VALUES (1);")
    script = """
from django.template.loader import render_to_string
score = Version.objects.get().score
print(render_to_string("trains_site/exercise/measure.html#score", {"score": score}))
"""
    shown = site.run("shell", "-c", script)
    assert "a league of 25 deals" in shown
    assert "<bdi>Your bot</bdi> 47" in shown
    assert admin.get("/contests/runs/4yiauv9yfaw4zcf2w7b5/").status == 200
    assert query(site, "SELECT audience FROM workshop_setting") == [("nobody",)]


def test_a_contest_becomes_assignment_1_and_its_room_can_play_live(site):
    chosen = '{"trains": {"format": "knockout", "deals": 7, "house_bots": false}}'
    admin = upgrade(site, 2, f"UPDATE classrooms_room SET options = '{chosen}' WHERE id = 3;")
    page = admin.get(ROOM)
    assert pages.texts(page, "#stage, #students h2, .next-round button") == [
        *("Round 1 is over", "1 of 1 has a working entry", "Start round 2")
    ]
    assert pages.parse(page).select_one("#id_deals")["value"] == "7"
    scores = admin.get(f"{ROOM}results.csv").text
    assert '"Zoë",1,0.1667,1,0.1667,0.001,0.9757,0,1,0.3,' in scores
    # The release never judged the later goals, so they must not count as missed.
    assert admin.get(f"{ROOM}assignments/1/grades.csv").status == 202

    admin.post(f"{ROOM}start/", game="bulls-and-cows")
    assert pages.texts(admin.get(ROOM), "h1") == ["Bulls and Cows Round 1"]
    assert admin.get(f"{ROOM}results.csv").text == scores
