from games.bulls_and_cows import models
from games.bulls_and_cows.rules import answer
from tests.pages import parse, text, texts
from tests.workshop.opponents.playing import play_own, waiting, work

IN_TURN = 'def guess(history):\n    return ["0123", "4567", "0189"][len(history)]\n'


def start(client, source=IN_TURN):
    return play_own(client, source, "bulls-and-cows")


def say(client, game, *answers):
    for each in answers:
        work()
        assert client.post(f"{game}answer/", {"answer": each}).status_code == 302
    work()
    return client.get(game)


def test_the_bot_guesses_until_it_has_cracked_the_secret(client):
    game = start(client)
    assert text(client.get(game), "h1") == "Thinking…"
    assert "The bot is thinking" in text(client.get("/history/"))
    assert "no guess to answer" in text(client.post(f"{game}answer/", {"answer": "40"}))
    assert "fit together" in text(client.post(f"{game}reveal/", {"secret": "4567"}))
    page = say(client, game, "00", "40")
    assert text(page, "h1") == "The bot cracked it in 2"
    again = parse(page).select_one(".next-steps .primary")["formaction"]
    assert text(client.post(again, follow=True), "h1") == "Thinking…"
    assert parse(client.get("/bulls-and-cows/reversed/")).select("#play-bot")


def test_the_bot_is_not_asked_after_answers_that_no_secret_fits(client):
    game = start(client)
    page = say(client, game, "00", "00")
    assert (text(page, "h1"), texts(page, "#bot-stopped")) == ("That cannot be", [])
    assert "Answer 2 was wrong" in text(
        client.post(f"{game}reveal/", {"secret": "4589"}, follow=True)
    )
    client.post(f"{game}take-back/")
    assert not waiting()
    say(client, game, "20")
    assert models.ReversedGame.objects.get().guesses == ["0123", "4567", "0189"]


def test_smart_guy_finishes_for_a_bot_that_crashes(client):
    game = start(client)
    page = say(client, game, "00", "20", "20")
    assert text(page, "#bot-problem").startswith("Line 2: ")
    while guess := models.ReversedGame.objects.get().open_guess:
        page = say(client, game, "{}{}".format(*answer("4589", guess)))
    assert text(page, "h1").startswith("SmartGuy cracked it")


def test_a_bot_that_never_finds_it_is_ended(client, monkeypatch):
    monkeypatch.setattr(models.answering.guessing, "MAX_GUESSES", 3)
    game = start(client, 'def guess(history):\n    return "0123"\n')
    assert not texts(say(client, game, "00", "00"), "#bot-stopped")
    page = say(client, game, "00")
    assert text(page, "#bot-stopped").endswith("all of its turns. SmartGuy took its place.")
    assert text(page, "h1") == "Is it this one?"


def test_the_player_can_let_smart_guy_take_over(client):
    game = start(client)
    page = client.post(f"{game}dismiss-bot/", follow=True)
    assert (text(page, "h1"), waiting()) == ("Is it this one?", [])
    assert "No bot is guessing" in text(client.post(f"{game}dismiss-bot/"))
