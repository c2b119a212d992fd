import pytest

from tests.released.sites import expected, query, upgrade
from tests.servers import wait_for


@pytest.mark.postgresql
def test_a_league_whose_totals_held_some_batches_counts_each_game_once(site):
    admin = upgrade(
        site,
        2,
        """
        UPDATE tournaments_tournament SET status = 'running', tables_played = 5 WHERE id = 3;
        INSERT INTO tournaments_playedbatch (number, tournament_id) VALUES (1, 3);
        UPDATE tournaments_entrant SET totals_data = json_set(totals_data, '$.deals', 1)
            WHERE tournament_id = 3;
        """,
    )
    [(key,)] = query(site, "SELECT key FROM tournaments_tournament WHERE id = 3")
    path = f"/tournaments/{key}/standings.csv"
    site.start("worker")
    wait_for(lambda: admin.get(path).status == 200)
    assert admin.get(path).text == expected(2)["data"][path]
