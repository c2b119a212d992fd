import pytest

from games.trains.events import Acquired, Drew, Ejected
from games.trains_site.play import replying
from games.workshop.opponents import jobs
from tests.pages import text, texts
from tests.trains_site.play.playing import move, pick, start, state, stored
from tests.workshop.opponents.playing import save, waiting, work

BOT = """\
import random
from games.trains.player import MORE_CARDS
from games.trains.strategy import Strategy, buy
LUCK = random.random()
class MyBot(Strategy):
    turns = 0
    def keep(self, offered):
        return offered[:2]
    def play(self, state):
        self.turns += 1
        {}
"""


def against(client, line, *opponents):
    save(client, BOT.format(line), "trains")
    return start(client, *opponents)


def draw(client, game, times):
    for _ in range(times):
        work()
        assert move(client, game, "more cards").status_code == 302
    work()


def moves_of(game, name):
    log = stored(game).log
    return [type(e) for e in log if isinstance(e, Drew | Acquired | Ejected) and e.player == name]


def test_the_bot_keeps_its_notes_and_planner_replaces_it_when_it_crashes(client):
    game = against(client, "return 1 / 0 if self.turns == 3 else MORE_CARDS", "mine", "Buy-Now")
    pick(client, game)
    assert "is thinking…" in text(client.get(game), "h1")
    assert state(client, game)["call"] is None
    draw(client, game, 2)
    assert not texts(client.get(game), "#bot-stopped")
    draw(client, game, 1)
    page = client.get(game)
    assert text(page, "#bot-problem").startswith("Line 11: ")
    assert "Planner took its place" in text(page, "#bot-stopped")
    assert text(page, "h1") == "Your turn"
    assert len(moves_of(game, "Homemade bot")) == 3

    page = client.post(f"{game}resign/", follow=True)
    assert "Planner finished the game for the bot." in text(page)
    assert client.get(f"{game}replay/").status_code == 200
    rematch = client.post(f"{game}rematch/").url
    assert "is thinking…" in text(client.get(rematch), "h1")


@pytest.mark.slow
def test_planner_replaces_a_bot_that_hangs(client):
    hangs = "while self.turns == 2: pass\n        return MORE_CARDS"
    game = against(client, hangs, "mine")
    pick(client, game)
    draw(client, game, 3)
    page = client.get(game)
    assert text(page, "#bot-problem").startswith("Line 11: play ran out of time.")
    assert "Planner took its place" in text(page, "#bot-stopped")
    assert text(page, "h1") == "Your turn"
    assert Ejected not in moves_of(game, "Your bot")


def test_the_bot_gets_the_same_random_numbers_at_each_reply(client):
    game = against(client, "raise ValueError(LUCK)", "mine")
    pick(client, game)
    work()
    move(client, game, "more cards")
    row = stored(game)
    table = replying.Table(row.pk, row.config, row.log, ["Homemade bot"], {})
    first, second = (replying.reply(row.bot.source, table, lambda: None) for _ in "12")
    assert first.problem
    assert first == second


def test_a_move_against_the_rules_stops_the_bot(client):
    game = against(client, "return max(self.map.connections, key=lambda c: c.length)", "mine")
    pick(client, game)
    draw(client, game, 1)
    assert "play returned" in text(client.get(game), "#bot-problem")


def test_two_seats_of_the_bot_play_on_after_the_person_resigns(client):
    game = against(client, "return buy(self.map, state)", "mine", "Hold-10", "mine")
    client.post(f"{game}resign/")
    work()
    assert set(state(client, game)["scores"]) == {"Homemade bot", "Hold-10", "Homemade bot 2"}
    assert Acquired in moves_of(game, "Homemade bot 2")
    assert not stored(game).bot_stopped


def test_at_a_table_with_friends_the_bot_waits_for_them_and_outlives_its_author(client, stranger):
    game = against(client, "return MORE_CARDS", "mine", "friend")
    assert not waiting()
    stranger.post(f"{game}join/", {"name": "Bob"})
    pick(client, game)
    [job] = waiting()
    client.post("/history/forget/")
    jobs.run(*job.arguments)
    page = stranger.get(game)
    assert "has erased it" in text(page, "#bot-stopped")
    assert "Homemade bot" in text(page, ".table-players")
    assert state(stranger, game)["call"] == "pick"
