"""What a browser does in a game, given the game's address."""

HTMX = {"HX-Request": "true"}


def start(client, opponent, **fields):
    usual = {"name": "Ann", "second_name": "Bob", "mark": "X", "level": "perfect"}
    return client.post("/tic-tac-toe/", {"opponent": opponent} | usual | fields).url


def start_with_friend(host, friend):
    game = start(host, "friend")
    friend.post(f"{game}join/", {"name": "Bob"})
    return game


def play(client, game, cells):
    for cell in cells:
        page = client.post(f"{game}move/", {"cell": cell}, follow=True)
    return page


def take_turns(x, o, game, cells):
    for turn, cell in enumerate(cells):
        play(o if turn % 2 else x, game, cell)


def record(client, game):
    return client.get(f"{game}record.json").json()
