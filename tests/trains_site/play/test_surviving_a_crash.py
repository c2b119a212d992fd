import json


def test_a_game_goes_on_after_the_server_is_killed_and_plays_nothing_twice(site):
    server = site.serve("--no-worker")
    ann = site.visitor()
    game = ann.post("/trains/", name="Ann", opponent=["Planner", "Hold-10"]).path
    ann.post(f"{game}move/", keep=[0, 1])
    draw = {
        "answer": json.dumps("more cards"),
        "version": ann.get(f"{game}state.json").json()["version"],
    }
    ann.post(f"{game}move/", **draw)
    before = ann.get(f"{game}state.json").json()

    server.kill()
    site.serve("--no-worker")
    assert "had moved on" in ann.post(f"{game}move/", **draw).text
    assert ann.get(f"{game}state.json").json() == before
    assert sum(before["state"]["this"]["cards"].values()) == 6
