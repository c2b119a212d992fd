"""Saving a bot, and being the worker that makes its replies."""

from games.workshop.opponents import jobs

FIRST_FREE = 'def move(board, mark):\n    return board.index("")\n'
LAST_FREE = 'def move(board, mark):\n    return 8 - board[::-1].index("")\n'
# It makes one move. Its error quotes its code.
CRASHES_LATER = """\
def move(board, mark):
    if board.count("") < 8:
        raise ValueError("my secret recipe")
    return board.index("")
"""


def save(client, source, exercise="tic-tac-toe"):
    assert client.post(f"/workshop/{exercise}/", {"source": source}).status_code == 302


def play_own(client, source, exercise="tic-tac-toe"):
    save(client, source, exercise)
    return client.post(f"/bots/{exercise}/play/").url


def share(client, source, exercise="tic-tac-toe"):
    save(client, source, exercise)
    return client.post(f"/bots/{exercise}/share/").url


def waiting():
    return list(jobs.REPLIES.waiting())


def work():
    while pending := waiting():
        jobs.run(*pending[0].arguments)


def move(client, game, *cells):
    for cell in cells:
        assert client.post(f"{game}move/", {"cell": cell}).status_code == 302
        work()
    return client.get(game)
