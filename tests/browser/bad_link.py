"""A link that delays a page's posts, drops them, or loses their answers, as a seed decides."""

from random import Random

FATES = ["lost answer", "dropped", "delayed", "delayed", "sound"]


class BadLink:
    """Every post is held until `step`, so the order of events depends on no clock."""

    def __init__(self, page, random: Random):
        self.page, self.random = page, random
        self.held, self.fates, self.seen = [], [], set()
        page.route("**/*", self._hold)

    def _hold(self, route):
        if route.request.method == "POST" and route.request.resource_type in {"xhr", "fetch"}:
            self.held.append(route)
        else:
            route.fallback()

    def step(self):
        """Deals with the post that is on its way. Fates are dealt like cards, so each comes up."""
        self.page.wait_for_timeout(10)  # Playwright must get a turn.
        if not self.held:
            if self.state == "retrying":  # Spares the test the pause before a retry.
                self.page.evaluate("dispatchEvent(new Event('online'))")
            return
        self.fates = self.fates or self.random.sample(FATES, len(FATES))
        fate = self.fates.pop()
        self.seen.add(fate)
        if fate == "delayed":
            return
        route = self.held.pop(0)
        if fate == "sound":
            route.continue_()
            return
        if fate == "lost answer":
            route.fetch()
        route.abort()

    @property
    def state(self):
        return self.page.evaluate("document.documentElement.dataset.sender")

    def settle(self):
        """Goes on, as badly as before, until the page has nothing left to send."""
        for _ in range(2000):
            if self.state not in {"saving", "retrying"}:
                return
            self.step()
        raise AssertionError(f"The page is still {self.state}.")
