from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.tic_tac_toe.exercise.bot import ask_move
from games.tic_tac_toe.models import Game
from games.workshop.opponents import models
from games.workshop.opponents.models import Opponent
from gamesite.visitors.merging import merge
from tests.pages import parse, text, texts
from tests.tic_tac_toe.playing import play, record
from tests.visitors.stored import stored_rows
from tests.workshop.author import Author
from tests.workshop.opponents.playing import (
    CRASHES_LATER,
    FIRST_FREE,
    LAST_FREE,
    move,
    save,
    share,
    work,
)
from tests.workshop.opponents.test_trains import BOT


def id_of(client):
    return client.get("/healthz").wsgi_request.visitor


@pytest.mark.parametrize("exercise", ["tic-tac-toe", "bulls-and-cows", "trains"])
def test_a_friend_plays_by_a_post_and_sees_no_code_print_or_error(client, stranger, exercise):
    link = share(client, "print('recipe')\nraise ValueError('recipe')", exercise)
    pages = [stranger.get(link)]
    assert not texts(pages[0], "#withdraw")
    assert not models.game_models()[exercise].objects.exists()
    game = stranger.post(link).url
    stranger.post(f"{game}move/", {"cell": 5, "keep": [0, 1]})
    work()
    pages += [stranger.get(game + each) for each in ["", "record.json", "state.json"]]
    assert "The bot crashed" in text(pages[1], "#bot-stopped")
    assert not texts(pages[1], "#bot-problem, #edit-bot")
    assert not [page for page in pages if "recipe" in page.text or "ValueError" in page.text]


def test_a_link_keeps_its_version_and_a_watcher_does_not_learn_it(client, stranger):
    link = share(client, FIRST_FREE)
    assert client.post("/bots/tic-tac-toe/share/").url == link
    assert share(client, LAST_FREE) != link
    game = stranger.post(link).url
    assert link.split("/")[2] not in move(stranger, game, 5).text
    stranger.post(f"{game}resign/")
    rematch = stranger.post(f"{game}rematch/").url
    work()
    assert record(stranger, rematch)["moves"] == [1]
    assert record(stranger, rematch)["players"]["X"] == "Homemade bot"
    assert parse(client.get("/history/")).select(f"[href='{link}']")


def test_a_withdrawn_link_stays_dead_and_its_games_can_be_finished(client, stranger):
    link = share(client, FIRST_FREE)
    game = stranger.post(link).url
    for _ in "12":
        assert client.post(f"{link}withdraw/").url == "/workshop/tic-tac-toe/"
    assert client.post("/bots/tic-tac-toe/share/").url != link
    assert stranger.get(link).status_code == stranger.post(link).status_code == 404
    page = move(stranger, game, 4, 5, 6)
    assert (text(page, "h1"), texts(page, "#rematch")) == ("You win!", [])
    assert "no rematch" in text(stranger.post(f"{game}rematch/", follow=True))


def test_links_are_limited(client, monkeypatch):
    monkeypatch.setattr(models, "MAX_LINKS", 1)
    share(client, FIRST_FREE)
    save(client, LAST_FREE)
    assert "Withdraw one first" in text(client.post("/bots/tic-tac-toe/share/", follow=True))


def test_forgetting_the_author_erases_the_code_from_friends_games(client, stranger):
    link, author = share(client, CRASHES_LATER), id_of(client)
    crashed, under_way = stranger.post(link).url, stranger.post(link).url
    move(stranger, crashed, 5, 9)
    client.post("/bots/tic-tac-toe/play/")
    assert "my secret recipe" in text(client.get(crashed), "#bot-problem")
    client.post("/history/forget/")
    assert b"recipe" not in stored_rows()
    assert Opponent.objects.get().author != author
    assert stranger.get(link).status_code == 404
    assert "The bot crashed" in text(stranger.get(crashed), "#bot-stopped")
    page = move(stranger, under_way, 5)
    assert "has erased it" in text(page, "#bot-stopped")
    assert text(page, "h1") == "Your turn (X)"


def test_a_crash_that_is_found_while_the_author_is_forgotten_is_not_stored(
    client, stranger, monkeypatch
):
    game = stranger.post(share(client, "raise ValueError('recipe')")).url
    play(stranger, game, "5")

    def forgotten_meanwhile(*arguments):
        client.post("/history/forget/")
        return ask_move(*arguments)

    monkeypatch.setattr("games.tic_tac_toe.models.ask_move", forgotten_meanwhile)
    work()
    assert b"recipe" not in stored_rows()


def test_pruning_keeps_a_copy_for_as_long_as_a_game_against_it(client, stranger):
    used, unused = share(client, FIRST_FREE), share(client, LAST_FREE)
    stranger.post(used)
    long_ago = timezone.now() - timedelta(days=9)
    Opponent.objects.update(created=long_ago)
    assert "Links removed: 1." in call_command("prune", days=7)
    assert [stranger.get(link).status_code for link in (used, unused)] == [200, 404]
    Game.objects.update(changed=long_ago)
    call_command("prune", days=7)
    assert not Opponent.objects.exists()


def test_a_link_follows_its_author_to_another_device(client, stranger):
    link = share(client, FIRST_FREE)
    merge(id_of(client), id_of(stranger), [])
    assert texts(stranger.get(link), "#withdraw")


@pytest.mark.parametrize(
    ("slug", "crashing"),
    [
        ("tic-tac-toe", "def move(board, mark):\n    return 1 / 0\n"),
        ("trains", BOT.format("return 1 / 0")),
        ("bulls-and-cows", "def guess(history):\n    return 1 / 0\n"),
    ],
)
def test_a_version_is_offered_unless_it_does_not_load(client, slug, crashing):
    ann = Author(client, slug)
    ann.save(crashing)
    assert parse(ann.page()).select("#play-bot")
    link = client.post(f"/bots/{slug}/share/").url

    ann.save(crashing.replace(":", ""))
    page = parse(ann.page())
    assert not page.select("#play-bot, #share-bot")
    assert page.select(f".own-bot a[href='{link}']")
    for action in ("play", "share"):
        refused = client.post(f"/bots/{slug}/{action}/", follow=True)
        assert "Version 2 fails before its first move" in text(refused)
