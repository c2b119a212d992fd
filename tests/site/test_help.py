from datetime import timedelta
from urllib.parse import urljoin, urlsplit

from django.conf import settings

from games.classrooms import sign_ins
from games.classrooms.assignments.hand_ins import models as hand_ins
from games.common import limits, visitors
from games.common.live import presence
from games.trains_site.tournaments.upload import drafts
from gamesite.help import manual
from gamesite.help.views import MAX_NOTICE_LENGTH
from tests import pages
from tests.made_up import english_in
from tests.site.test_who_may_do_what import ALLOWED, ROUTES

NOT_PAGES = {"healthz", "check_in"}


def test_every_link_and_picture_in_the_manual_works_and_so_does_every_pages_help(client, db):
    paths = [manual.url(f"{name}.md") for name in manual.names()]
    shown = {path: pages.parse(client.get(path)) for path in paths}
    readable = {route for (route, method), who in ALLOWED.items() if method == "get" and who}
    parts = {route: manual.part_for(route) for route in readable - NOT_PAGES}
    assert [route for route, part in parts.items() if not part] == []

    links = [manual.url(part) for part in parts.values()]
    links += [
        urljoin(path, a["href"])
        for path in paths
        for a in shown[path].select(".manual a, article a")
    ]
    broken = [
        link.geturl()
        for link in map(urlsplit, links)
        if not link.netloc
        and not (
            link.path in shown and (not link.fragment or shown[link.path].find(id=link.fragment))
        )
    ]
    assert broken == []
    assert {a["href"] for a in shown["/help/"].select("article a")} == set(paths) - {"/help/"}

    pictures = [picture for page in shown.values() for picture in page.select("main img")]
    assert pictures
    for picture in pictures:
        assert client.get(picture["src"])["Content-Type"] == "image/png"
    for path, page in shown.items():
        ids = [each["id"] for each in page.select("[id]")]
        assert len(ids) == len(set(ids)), path
        assert not page.select("[style]"), path  # The Content-Security-Policy would refuse it.


def test_help_is_listed_only_for_routes_that_exist():
    apps = {route.rpartition(":")[0] for route in ROUTES}
    assert set(manual._parts()) - set(ROUTES) - apps == set()


def test_a_page_links_to_its_part(client, db):
    for path, part in {
        "/tic-tac-toe/": "/help/playing/#tic-tac-toe",
        "/tic-tac-toe/explore/": "/help/playing/#the-explorer",
        "/no-such-page/": "/help/",
    }.items():
        assert pages.parse(client.get(path)).select_one("#help-link")["href"] == part


def test_a_presentation_hides_the_footer_and_so_has_a_link_of_its_own(client, db):
    show = pages.parse(client.get(f"{client.get('/tournaments/sample/').url}present/"))
    assert show.select("main a[href='/help/tournaments/#presenting']")


def test_only_the_manuals_pages_are_served(client, db):
    for path in ["/help/nothing/", "/help/help/", "/help/pictures/"]:
        assert client.get(path).status_code == 404


def test_the_manual_is_marked_as_english_and_privacy_is_translated(client, made_up, db):
    for path in ["/help/", "/privacy/"]:
        assert english_in(f"<body>{pages.parse(client.get(path)).main}</body>") == []


def test_the_privacy_page_names_every_cookie(admin_client):
    admin_client.post("/language/", {"language": "en"})
    names = {"name": "Ann", "second_name": "Bob"}
    admin_client.post("/tic-tac-toe/", {"opponent": "here", "mark": "X", **names}, follow=True)
    admin_client.post("/privacy/notice/", {"text": ""})
    listed = pages.texts(admin_client.get("/privacy/"), "#cookies code")
    starts = tuple(name.removesuffix("…") for name in listed)
    assert len(admin_client.cookies) >= 6
    assert [name for name in admin_client.cookies if not name.startswith(starts)] == []


def test_the_times_that_the_privacy_page_states():
    """If this fails, reword templates/help/privacy.html."""
    assert visitors.COOKIE_LIFETIME.days == settings.LANGUAGE_COOKIE_AGE // 86400 == 365
    assert timedelta(seconds=settings.CSRF_COOKIE_AGE).days == 364
    assert timedelta(seconds=settings.SESSION_COOKIE_AGE).days == 14
    assert sign_ins.MAX_IDLE.total_seconds() == 12 * 3600
    assert (limits.WINDOW.seconds, presence.GONE_AFTER.seconds) == (600, 50)
    assert settings.AXES_COOLOFF_TIME * 60 == 5
    assert (hand_ins.KEPT_FOR.days, drafts.KEPT_FOR.days) == (1, 7)


def test_an_admin_adds_changes_and_removes_a_notice(admin_client, client):
    def notice():
        return [each.text for each in pages.parse(client.get("/privacy/")).select("#school-notice")]

    assert notice() == []
    for text in ["Ask <b>us</b>.\r\n\r\nRoom 12", "a\r\n" * (MAX_NOTICE_LENGTH // 2 - 1) + "ab"]:
        assert admin_client.post("/privacy/notice/", {"text": text}).status_code == 302
        assert notice() == [text.replace("\r", "")]
    admin_client.post("/privacy/notice/", {"text": " "})
    assert notice() == []


def test_a_notice_that_is_too_long_comes_back_whole(admin_client):
    text = "x" * (MAX_NOTICE_LENGTH + 1)
    response = admin_client.post("/privacy/notice/", {"text": text})
    assert "at most 20000 characters" in pages.text(response)
    assert pages.text(response, "textarea") == text
