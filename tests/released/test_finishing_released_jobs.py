import pytest

from tests.released.sites import install, query
from tests.servers import wait_for

UNDER_WAY = """
    UPDATE tournaments_tournament SET status = 'running' WHERE title = 'Cup';
    UPDATE tournaments_tournament SET status = 'queued', tables_played = 0 WHERE id = 3;
    DELETE FROM tournaments_highlight
        WHERE entrant_id IN (SELECT id FROM tournaments_entrant WHERE tournament_id = 3);
    DELETE FROM tournaments_entrant WHERE tournament_id = 3;
    INSERT INTO tournaments_export (key, created, is_ready, kind, percent, data, tournament_id)
        VALUES ('begun', '2026-12-25', 0, 'record', 40, X'', 1),
               ('written', '2026-12-25', 1, 'standings', 95, X'00', 1);
    UPDATE contests_run SET is_ready = 0, stage = 'Playing…', table_data = X'' WHERE kind = 'try';
    UPDATE contests_version SET state = 'checking';
"""


@pytest.mark.postgresql
def test_what_was_under_way_at_the_upgrade_finishes(site):
    install(site, 2, UNDER_WAY)

    def ends_as(sql, rows):
        wait_for(lambda: query(site, sql) == rows)

    site.serve()
    ends_as(
        "SELECT format, status FROM tournaments_tournament WHERE id IN (2, 3) ORDER BY id",
        [("knockout", "finished"), ("league", "finished")],
    )
    ends_as(
        "SELECT status, length(data) > 1 FROM tournaments_export ORDER BY id",
        [("finished", True), ("finished", False)],
    )
    ends_as("SELECT status FROM workshop_run", [("finished",)])
    ends_as("SELECT number, has_passed FROM workshop_version", [(1, True)])
