from games.workshop import jobs
from games.workshop.models import Run, Version
from tests.pages import text, texts

URL = "/workshop/tic-tac-toe/"
FIRST_FREE = 'def move(board, mark):\n    print("<b>")\n    return board.index("")\n'


def test_a_saved_version_shows_its_evidence_and_becomes_an_opponent(client):
    client.post(URL, {"source": FIRST_FREE})
    jobs.judge(Version.objects.get().key)
    page = client.get(URL)
    assert text(page, "#goal-unbeatable .output") == "<b>"
    assert texts(page, "#id_opponent option")[-1] == "Your version 1"

    client.post(f"{URL}try/", {"source": f"{FIRST_FREE}# 2", "opponent": "1", "mark": "O"})
    jobs.run(Run.objects.get().key)
    assert "Your bot lost As O, against your version 1." in text(client.get(URL), "#try-pane")


def test_somebody_elses_version_is_no_opponent(client):
    client.post(URL, {"source": FIRST_FREE})
    client.cookies.clear()
    client.post(f"{URL}try/", {"source": FIRST_FREE, "opponent": "1"})
    assert not Run.objects.exists()
