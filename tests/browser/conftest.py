import os
import shutil

import pytest

from tests.servers import PASSWORD

# The headless shell comes first, since it opens a page in a third of the time.
CHROMIUM_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
]
PROJECTOR = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 740}


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def chromium():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        unavailable("Browser tests need requirements-dev.txt.")
    names = [os.environ.get("CHROMIUM", ""), *CHROMIUM_NAMES]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        unavailable("Browser tests need Chromium on the PATH, or its path in CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture(scope="session")
def expect(chromium):
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


@pytest.fixture
def new_page(chromium, running_site):
    """Opens a browser of its own. A script error, CSP violation or outside load fails the test."""
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def note_outside_load(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:")):
            faults.append(request.url)

    def new_page(*, phone=False, site=running_site, **options):
        context = chromium.new_context(
            base_url=site.url,
            viewport=PHONE if phone else PROJECTOR,
            has_touch=phone,
            is_mobile=phone,
            reduced_motion="reduce",
            **options,
        )
        context.on("console", note_violation)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", note_outside_load)
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def sign_in():
    def sign_in(page):
        page.get_by_label("Username").fill("admin")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()

    return sign_in


@pytest.fixture
def admin_page(page, sign_in):
    page.goto("/accounts/login/")
    sign_in(page)
    page.wait_for_url("/")
    return page


@pytest.fixture(scope="session")
def audit(chromium):
    """Asserts that axe finds nothing, light or dark, and that the page fits a phone's width."""
    from axe_playwright_python.sync_playwright import Axe

    axe = Axe()

    def audit(page):
        size = page.viewport_size
        for scheme, viewport in [("dark", PHONE), ("light", size)]:
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(viewport)
            results = axe.run(page, options={"resultTypes": ["violations"], "preload": False})
            assert results.violations_count == 0, results.generate_report()
            assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]

    return audit
