from contextlib import contextmanager

from tests.servers import wait_for


@contextmanager
def slow_link(page, pattern="**/*/"):
    """Holds the next request to such an address until the block ends."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)
    yield
    wait_for(lambda: page.wait_for_timeout(1) or held, seconds=20)  # Playwright must get a turn.
    held[0].continue_()
