import pytest

from games.trains_site.exercise.names import player_name
from games.workshop.comments import COMMENT
from games.workshop.exercises import offered
from tests.made_up import english_in
from tests.pages import parse
from tests.trains_site.exercise.bots import changed
from tests.workshop.author import Author, work

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("made_up")]

PYTHONS_WORDS = "NameError name choice is not defined"
PLANS = ["kata", "bulls-and-cows", "tic-tac-toe", "information", "minimax"]


def english(response):
    assert response.status_code == 200
    return english_in(response.text, names=PYTHONS_WORDS)


@pytest.mark.parametrize("path", ["/workshop/", "/workshop/setting/", *PLANS])
def test_the_list_the_setting_and_the_lesson_plans(admin_client, path):
    url = path if "/" in path else f"/lessons/{path}/"
    assert english(admin_client.get(url, headers={"Accept-Language": "da-xl"})) == []


@pytest.mark.parametrize("slug", offered())
def test_the_editor_with_every_hint(client, slug):
    ann = Author(client, slug)
    ann.press("draft/", "pass")
    bot = ann.bot
    bot.hints = {goal.name: len(goal.hints) for goal in ann.exercise.goals}
    bot.save()
    page = ann.page()
    assert english(page) == []
    assert "the" not in parse(page).select_one("#completions").string.split()


@pytest.mark.parametrize(
    ("slug", "source"),
    [
        ("kata", "def answer(secret, guess): return 1 +"),
        ("kata", offered()["kata"].starter),
        ("bulls-and-cows", "def guess(history): return '0123'"),
        ("tic-tac-toe", "def move(board, mark): return 4"),
        ("trains", changed("return choices[0]", "return choice")),
    ],
)
def test_what_a_worker_found_is_translated_on_the_page_and_english_in_json(client, slug, source):
    ann = Author(client, slug)
    verdict = ann.save(source)
    found = verdict["problem"] or next(goal["why"] for goal in verdict["goals"] if goal["why"])
    assert found.startswith(("Line ", "Your bot "))
    if ann.exercise.trials:
        ann.press("try/", source)
        work()
    assert english(ann.page()) == []


@pytest.mark.parametrize(
    ("button", "fields"),
    [
        ("restore/", {"restore": "9"}),
        ("upload/", {}),
        ("try/", {"deal": "x", "opponents": "saved"}),
        ("measure/", {"rival": "9"}),
    ],
)
def test_refusals(client, button, fields):
    refusal = parse(Author(client, "trains").press(button, "pass", **fields)).select_one("#refused")
    assert refusal
    assert english_in(str(refusal)) == []


def test_the_refusal_that_the_editors_script_shows(client):
    refused = Author(client).press("draft/", "#" * 200_000)
    assert (refused.status_code, english_in(refused.text)) == (422, [])


@pytest.mark.parametrize("key", ["Your bot", "Version 1200", "Planner"])
def test_a_players_name_still_finds_it_in_a_log(key):
    assert player_name(key) == key


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("slug", offered())
def test_a_starters_comments_are_translated_and_its_code_is_not(stranger, slug, language):
    page = stranger.get(f"/workshop/{slug}/", headers={"Accept-Language": language})
    shown = parse(page).select_one("textarea[name=source]").text.removeprefix("\n")
    starter = offered()[slug].starter

    assert not set(COMMENT.findall(shown)) & set(COMMENT.findall(starter))
    assert COMMENT.sub("", shown) == COMMENT.sub("", starter)
    compile(shown, slug, "exec")


def test_the_comments_of_a_students_own_text_stay_as_they_are(client):
    Author(client, "kata").press("draft/", "# Count them here.\n")
    page = client.get("/workshop/kata/", headers={"Accept-Language": "de"})
    assert "# Count them here." in parse(page).select_one("textarea[name=source]").text


def editor_in(client, language):
    page = parse(client.get("/workshop/kata/", headers={"Accept-Language": language}))
    return page, page.select_one("#source").text.removeprefix("\n")


def test_a_hint_leaves_the_starter_free_to_change_its_language(client):
    _, german = editor_in(client, "de")
    hint = {"source": german.replace("\n", "\r\n"), "goal": "bulls"}
    client.post("/workshop/kata/hint/", hint, headers={"Accept-Language": "de"})

    page, text = editor_in(client, "en")
    assert page.select(".given-hint")
    assert text == offered()["kata"].starter


def test_another_language_does_not_outdate_the_starters_result(client):
    Author(client, "kata").save(offered()["kata"].starter)
    page, text = editor_in(client, "de")
    assert page.select_one("#verdict")["data-source"] == text != offered()["kata"].starter
