import pytest

from games.workshop.exercises import offered
from games.workshop.templatetags.workshop import paragraphs, with_code
from tests.pages import parse, texts

pytestmark = pytest.mark.django_db


def test_the_exercises_are_listed_from_the_easiest(client):
    links = parse(client.get("/workshop/")).select(".exercises a")
    slugs = ["kata", "bulls-and-cows", "tic-tac-toe", "trains"]
    assert [link["href"] for link in links] == [f"/workshop/{slug}/" for slug in slugs]


def test_the_home_page_leads_to_the_workshop(client):
    home = client.get("/")
    assert texts(home, "nav a")[-1] == "Write a bot"
    assert parse(home).select("main a[href='/workshop/']")


@pytest.mark.parametrize("slug", offered())
def test_only_teachers_see_the_model_answers(client, admin_client, slug):
    exercise, path = offered()[slug], f"/workshop/{slug}/"
    shown = parse(admin_client.get(path)).select(".help pre")
    assert [each.get_text() for each in shown] == [*map(exercise.model_answer, exercise.goals)]
    assert not parse(client.get(path)).select(".help pre")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("`a < b` is <b>", "<code>a &lt; b</code> is &lt;b&gt;"),
        ("It gave '`<'", "It gave &#x27;`&lt;&#x27;"),
    ],
)
def test_backticks_mark_code_and_the_rest_stays_text(text, html):
    assert with_code(text) == html


def test_a_hint_may_have_an_example():
    html = '<p>Try:</p><pre class="example">if a &lt; b:\n    pass</pre>'
    assert paragraphs("Try:\n```python\nif a < b:\n    pass\n```") == html


@pytest.mark.parametrize(
    ("slug", "fields", "ending"),
    [
        ("bulls-and-cows", {}, "give-up"),
        (
            "tic-tac-toe",
            {"opponent": "computer", "level": "medium", "mark": "X", "name": "Ann"},
            "resign",
        ),
        ("trains", {"opponent": "Planner", "name": "Ann"}, "resign"),
    ],
)
def test_the_end_of_a_game_offers_its_exercise(client, slug, fields, ending):
    game = client.post(f"/{slug}/", fields).url
    assert not parse(client.get(game)).select("#write-a-bot")
    client.post(f"{game}{ending}/")
    assert parse(client.get(game)).select_one("#write-a-bot")["href"] == f"/workshop/{slug}/"
