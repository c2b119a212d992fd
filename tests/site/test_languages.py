"""Which language a visitor gets, and what stays the same in all of them."""

import pickle
import re
from pathlib import Path

import django
import pytest
from django.forms import ValidationError
from django.template import engines
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation

from games.common import phrases
from games.common.forgetting import FORMER_PLAYER
from games.common.names import COMPUTER, FIRST, SECOND, shown_name
from games.common.phrases import all_of, joined, number, one_of, phrase, plural, translated
from games.common.sheets.sheet import BadSheet
from games.common.sheets.workbooks import read_workbook
from games.tic_tac_toe.models import Game
from games.trains_site.board.models import Drawing
from tests import pages
from tests.made_up import CODE, english_in
from tests.made_up import made_up as in_made_up
from tools.messages import ROOT, calls_in_python

pytestmark = pytest.mark.usefixtures("made_up")


def language_of(response):
    assert response["Content-Language"] == pages.parse(response).html["lang"]
    return response["Content-Language"]


def render(source, **context):
    with translation.override(CODE):
        return engines["django"].from_string(source).render(context)


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("", "en"),
        ("en-US", "en"),
        ("ja", "en"),
        (f"ja, {CODE};q=0.8, en;q=0.5", CODE),
        ("?;", "en"),
    ],
)
def test_a_page_follows_the_browser(client, accepted, language):
    response = client.get("/", HTTP_ACCEPT_LANGUAGE=accepted)
    assert language_of(response) == language
    assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))
    assert translation.get_language() == "en"


def test_a_choice_beats_the_browser_and_leads_back_to_the_page(client):
    form = pages.parse(client.get("/history/")).select_one("#choose-language")
    assert form.select_one("[aria-current]")["value"] == CODE
    chosen = client.post(form["action"], {"language": "en"}, HTTP_REFERER="/history/", follow=True)
    assert chosen.request["PATH_INFO"] == "/history/"
    assert language_of(chosen) == language_of(client.get("/nowhere/")) == "en"


def test_a_file_for_programs_is_made_in_english(client):
    game = client.post("/trains/", {"name": "Ann", "opponent": "Planner"}).url
    assert client.get(f"{game}state.json")["Content-Language"] == "en"
    assert language_of(client.get("/trains/nowhere.json")) == CODE


def test_only_a_number_for_people_follows_the_language():
    source = "{% load humanize %}{{ x }} {{ n }} {{ x|floatformat:1 }} {{ n|intcomma }}"
    assert render(source, x=0.5, n=5040) == "0.5 5040 0,5 5.040"


def test_english_dates_have_the_day_first():
    assert render('{% language "en" %}{% now "MONTH_DAY_FORMAT" %}{% endlanguage %}')[0].isdigit()


def test_a_cached_part_is_kept_for_each_language(client):
    source = '{% cached_include "500.html" %}'
    english = engines["django"].from_string(source).render()
    assert english == render_to_string("500.html") != render(source)


def test_every_cached_fragment_has_the_language_in_its_key():
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("templates/**/*.html"))
    tags = re.findall(r"{% cache .*?%}", source)
    assert tags
    assert [tag for tag in tags if "LANGUAGE_CODE" not in tag] == []


def test_a_phrase_is_english_until_a_page_shows_it():
    with translation.override(CODE):
        text = all_of(["<Ann>", 5040, one_of([0.5, number(1234.5, ",.2f")])])
    assert text == "<Ann>, 5,040 and 0.5 or 1,234.50"
    shown = f"&lt;Ann&gt;, 5.040 {in_made_up('and')} 0,5 {in_made_up('or')} 1.234,50"
    copies = [pickle.loads(pickle.dumps(text)), phrases.from_data(phrases.to_data(text))]
    for each in [text, ValueError(text), *ValidationError(text), *copies]:
        assert render("{{ each }}", each=each) == shown


def test_a_phrase_has_plurals_and_may_get_its_values_later():
    days = plural("%(num)s day", "%(num)s days")
    assert [days.fill(count=n, num=n) for n in (0, 1, 2)] == ["0 days", "1 day", "2 days"]
    assert translated(days.fill(count=2, num=2)) == "2 days"
    assert translated(joined("% ", [phrase("100%"), "%(x)s"])) == "100%% %(x)s"


@pytest.mark.parametrize("page", ["400", "403", "403_csrf", "404", "500", "503", "too_many_files"])
def test_an_error_page_is_translated(page):
    html = render("{% include page %}", page=f"{page}.html", limit=100)
    assert english_in(html[html.index("<main") :]) == []


def test_a_name_that_the_site_gave_is_stored_in_english(client):
    invitation = Client().post("/tic-tac-toe/", {"opponent": "friend", "name": "Ann", "mark": "X"})
    suggested = pages.parse(client.get(invitation.url)).select_one("#join [name=name]")["value"]
    assert suggested == in_made_up(SECOND)
    client.post(invitation.url, {"name": suggested})
    game = Game.objects.get()
    assert [seat["name"] for seat in game.seats_data] == ["Ann", SECOND]
    assert render("{{ seat.name }}", seat=game.seats[1]) == suggested
    for name in [COMPUTER, FIRST, FORMER_PLAYER, f"{FORMER_PLAYER} 2"]:
        assert render("{{ name }}", name=shown_name(name)) == in_made_up(name)


def test_what_a_worker_reports_is_read_in_any_language():
    task = Drawing.objects.create()
    task.report(stage=all_of([1000, 2]))
    task.refresh_from_db()
    assert task.stage == "1,000 and 2"
    assert render("{{ stage }}", stage=task.stage) == f"1.000 {in_made_up('and')} 2"


def test_a_refusal_from_the_workbooks_own_process_is_translated():
    with pytest.raises(BadSheet, match="not a spreadsheet") as refusal:
        read_workbook(b"\xd0\xcf\x11\xe0 and no more")
    assert english_in(render("{{ error }}", error=refusal.value)) == []


def test_english_that_is_left_is_found():
    html = f"""<p title="A tip">{in_made_up("Save")} <code>play</code> Basel bot.py WXYZ</p>
        <!-- a note --><p data-done="All done" data-state="open">Left  over</p>"""
    assert english_in(html) == ["A tip", "All done", "Left over"]


def test_djangos_own_messages_address_the_reader_as_ours_do(admin_client):
    admin_client.cookies["language"] = "es"
    fields = {"old_password": "wrong", "new_password1": "short", "new_password2": "short"}
    page = admin_client.post("/accounts/password/", fields)
    assert "Tu contraseña debe tener al menos 8 caracteres." in page.text
    assert not re.search(r"Su contraseña|introduzca|vuelva", page.text)


def test_the_messages_that_we_take_over_are_still_djangos():
    folders = [Path(django.__path__[0], app, "locale") for app in ("conf", "contrib/auth")]
    theirs = "".join((each / "en/LC_MESSAGES/django.po").read_text("utf-8") for each in folders)
    source = (ROOT / "gamesite/languages/django_messages.py").read_text("utf-8")
    for call in calls_in_python(source):
        assert f'msgid "{call.arguments[0]}"' in theirs.replace('"\n"', "")
