"""Also what all three games share: the copy, the waiting reply, and who is blamed."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.common.processes import Lost
from games.tic_tac_toe.exercise.bot import ask_move
from games.tic_tac_toe.models import Game
from games.workshop.models import Audience, Bot, Setting
from games.workshop.opponents import jobs
from games.workshop.opponents.models import Reply
from tests.pages import parse, text, texts
from tests.tic_tac_toe.playing import HTMX, play, record, start
from tests.workshop.author import Author
from tests.workshop.opponents.playing import (
    CRASHES_LATER,
    FIRST_FREE,
    LAST_FREE,
    move,
    play_own,
    save,
    waiting,
    work,
)


@pytest.mark.parametrize("path", ["/tic-tac-toe/", "/trains/"])
def test_mine_is_offered_and_accepted_only_with_a_saved_bot(client, path):
    fields = {"opponent": "mine", "name": "Ann", "mark": "X"}
    assert not parse(client.get(path)).select("[value=mine]")
    assert "You have no bot" in text(client.post(path, fields), ".errorlist")
    save(client, "", path.strip("/"))
    assert parse(client.get(path)).select("[value=mine]")
    assert client.post(path, fields).status_code == 302

    Setting.objects.create(audience=Audience.CLASSES)
    assert not parse(client.get(path)).select("[value=mine]")
    assert "only members of a class" in text(client.post(path, fields), ".errorlist")


def test_the_bot_thinks_and_then_replies_until_it_has_won(client):
    save(client, FIRST_FREE)
    game = start(client, "mine", mark="O")
    assert text(client.get(game), "h1") == "Homemade bot is thinking…"
    assert "It is not your turn" in text(play(client, game, "5"))
    work()
    assert text(move(client, game, 5, 9), "h1") == "Homemade bot wins!"
    stored = record(client, game)
    assert stored["moves"] == [1, 5, 2, 9, 3]
    assert (stored["level"], stored["bot"]) == (None, {"version": 1, "replaced_after": None})
    assert "Against Homemade bot" in text(client.get("/history/"))
    assert not Reply.objects.exists()


def test_a_game_keeps_its_code_and_a_rematch_takes_the_last_saved(client):
    game = play_own(client, FIRST_FREE)
    Bot.objects.all().delete()
    save(client, "")
    save(client, LAST_FREE)
    move(client, game, 4, 5, 6)
    assert record(client, game)["moves"] == [4, 1, 5, 2, 6]
    rematch = client.post(f"{game}rematch/").url
    work()
    assert record(client, rematch)["moves"] == [9]
    assert "version 2 of your bot" in text(client.get(rematch), "#bot-state")


def test_a_rematch_keeps_the_code_if_the_last_saved_does_not_load(client):
    game = play_own(client, FIRST_FREE)
    move(client, game, 4, 5, 6)
    Author(client).save("def move(board, mark)")
    assert "version 1 of your bot" in text(
        client.post(f"{game}rematch/", follow=True), "#bot-state"
    )
    assert not parse(client.get("/tic-tac-toe/")).select("[value=mine]")


def test_an_open_page_learns_that_no_worker_has_come(client):
    game = play_own(client, FIRST_FREE)
    part = parse(play(client, game, "5")).select_one("#game")
    assert float(part["data-refresh-in"]) > 0
    assert "worker" not in part.get_text()
    Reply.objects.update(heartbeat=timezone.now() - timedelta(seconds=4))
    assert "waiting for a worker" in text(client.get(part["data-live"], headers=HTMX), "#bot-state")


def test_a_job_that_runs_twice_at_once_moves_once(client, monkeypatch):
    game = play_own(client, FIRST_FREE)
    play(client, game, "5")
    [job] = waiting()

    def overtaken(source, board, heartbeat):
        monkeypatch.undo()
        jobs.run(*job.arguments)
        play(client, game, "2")
        return ask_move(source, board, lambda: None)

    monkeypatch.setattr("games.tic_tac_toe.models.ask_move", overtaken)
    jobs.run(*job.arguments)
    assert record(client, game)["moves"] == [5, 1, 2]
    work()
    assert record(client, game)["moves"] == [5, 1, 2, 3]


@pytest.mark.parametrize("action", ["undo", "resign"])
def test_a_game_that_waits_no_longer_asks_for_no_job(client, action):
    game = play_own(client, FIRST_FREE)
    play(client, game, "5")
    assert waiting()
    client.post(f"{game}{action}/")
    assert not waiting()


def test_the_reply_for_a_deleted_game_goes_too(client):
    play(client, play_own(client, FIRST_FREE), "5")
    Game.objects.all().delete()
    work()
    assert not Reply.objects.exists()


@pytest.mark.parametrize("body", ["return 1 / 0", "return 4"])
def test_the_computer_replaces_a_bot_that_fails(client, body):
    game = play_own(client, f"def move(board, mark):\n    {body}\n")
    page = move(client, game, 5)
    assert text(page, "h1") == "Your turn (X)"
    assert text(page, "#bot-stopped").endswith("broke a rule. The computer took its place.")
    assert text(page, "#bot-problem").startswith("Line 2: ")
    assert "from 0 to 8" in text(page, "#cell-numbers")
    assert parse(page).select_one("#edit-bot")["href"] == "/workshop/tic-tac-toe/"


def test_the_computers_moves_and_win_are_not_called_the_bots(client, stranger):
    game = play_own(client, CRASHES_LATER)
    move(client, game, 5, 9)
    assert "my secret recipe" in text(client.get(game), "#bot-problem")
    assert "recipe" not in stranger.get(game).text
    client.post(f"{game}resign/")
    assert text(client.get(game), "h1") == "You resigned. Computer wins!"
    comments = [text(client.get(f"{game}review/?move={n}"), ".notice.steady") for n in (2, 4)]
    assert [each.partition(" (O)")[0] for each in comments] == ["Homemade bot", "Computer"]
    assert record(client, game)["bot"]["replaced_after"] == 3


def test_undoing_the_move_that_stopped_the_bot_brings_it_back(client):
    game = play_own(client, CRASHES_LATER)
    move(client, game, 5, 9)
    assert not texts(client.post(f"{game}undo/", follow=True), "#bot-stopped, #bot-problem")
    assert text(play(client, game, "8"), "h1") == "Homemade bot is thinking…"


def test_our_failure_is_not_called_the_bots(client, monkeypatch):
    def lose(*arguments):
        raise Lost

    monkeypatch.setattr("games.tic_tac_toe.models.ask_move", lose)
    page = move(client, play_own(client, FIRST_FREE), 5)
    assert "our fault, not the bot’s" in text(page, "#bot-stopped")
    assert text(page, "h1") == "Your turn (X)"


def test_no_code_runs_once_bots_are_switched_off(client):
    game = play_own(client, CRASHES_LATER)
    Setting.objects.create(audience=Audience.NOBODY)
    assert "switched off" in text(move(client, game, 5), "#bot-stopped")


@pytest.mark.parametrize(("author", "plays"), [("client", False), ("admin_client", True)])
def test_a_link_plays_only_while_its_author_may_run_code(request, author, plays):
    author, friend = request.getfixturevalue(author), Client()
    save(author, FIRST_FREE)
    link = author.post("/bots/tic-tac-toe/share/").url
    game = friend.post(link).url
    Setting.objects.create(audience=Audience.CLASSES)
    assert bool(parse(move(friend, game, 5)).select("#bot-stopped")) != plays
    assert (friend.post(link).status_code == 302) == plays
