"""What the page tour does not see: refusals, endings, and files for programs."""

from tests.made_up import english_in
from tests.pages import parse


def english(responses):
    parts = [str(parse(response).main) for response in responses]
    return {text for part in parts for text in english_in(part, names="Ann Bob")}


def start(client, path, **fields):
    return client.post(path, fields)["Location"]


def test_bulls_and_cows(client, made_up, db):
    game = start(client, "/bulls-and-cows/", secret="4271")
    pages = [
        client.post(f"{game}guess/", {"guess": guess}, follow=True)
        for guess in ["12", "12345", "1123", "1234", "1234", "5689", "1235"]
    ]
    pages += [client.post(f"{game}{turn}/", follow=True) for turn in ["help", "give-up", "help"]]
    pages += [client.get(path) for path in [f"{game}review/", "/history/"]]
    for position in ["12", "11:0b0c", "1234:3b1c", "1234:0b0c,1234:1b0c"]:
        pages.append(client.get("/bulls-and-cows/explore/", {"position": position}))
    assert english(pages) == set()


def test_tic_tac_toe(client, made_up, db):
    fields = {"opponent": "here", "name": "Ann", "second_name": "Bob", "mark": "X"}
    game = start(client, "/tic-tac-toe/", **fields)
    pages = [
        client.post(f"{game}move/", {"cell": cell}, follow=True) for cell in [1, 1, 10, "", 2, 5]
    ]
    pages += [client.post(f"{game}{turn}/", follow=True) for turn in ["values", "resign"]]
    pages += [client.get(f"{game}review/", {"move": move}) for move in [1, 2]]
    assert client.get(f"{game}record.json").json()["concession"] == "resigned"
    pages.append(client.post(f"{game}rematch/", follow=True))
    pages.append(
        client.post(
            "/tic-tac-toe/",
            {"opponent": "computer", "mark": "X", "name": "Ann", "level": "easy"},
            follow=True,
        )
    )
    pages.append(client.get("/history/"))
    for moves in ["0", "11", "12539", "152", "152374", "14253"]:
        for step in ["0", "1", "2", "3", "last"]:
            pages.append(client.get("/tic-tac-toe/explore/", {"moves": moves, "step": step}))
    assert english(pages) == set()
