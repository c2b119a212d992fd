from contextlib import contextmanager

from tests.servers import wait_for

PROBE = "fetch('/healthz?probe').then((answer) => answer.text())"


@contextmanager
def slow_link(page, pattern="**/*/"):
    """Holds the next request to such an address until the block ends."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)
    # Chromium begins to hold requests a moment after it has been told to.
    page.route("**/healthz?probe", lambda route: route.fulfill(body="held"))
    wait_for(lambda: page.evaluate(PROBE) == "held", seconds=20)
    yield
    wait_for(lambda: page.wait_for_timeout(1) or held, seconds=20)  # Playwright must get a turn.
    held[0].continue_()
