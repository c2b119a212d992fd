KEPT = 2


class Driver:
    """Ticks, with Keep pressed too early and refused in between, and then for good."""

    def __init__(self, page, request):
        self.page, self.ticked = page, []
        page.goto("/")
        page.get_by_role("button", name="Play two bots").click()
        page.locator(".goal-arc").first.wait_for(state="attached")
        self.offered = page.locator("#pick .goal b").all_text_contents()

    def edit(self, random):
        self.toggle(random.randrange(len(self.offered)))
        if len(self.ticked) == KEPT:
            self.toggle(random.choice(self.ticked))
        self.page.locator("#keep").press("Enter")

    def finish(self, random):
        while len(self.ticked) < KEPT:
            self.toggle(random.randrange(len(self.offered)))
        self.page.locator("#keep").press("Enter")

    def toggle(self, number):
        self.page.locator(f"#keep-{number}").press("Space")
        self.ticked = sorted({*self.ticked} ^ {number})

    @property
    def done(self):
        return sorted(self.offered[number] for number in self.ticked)

    def stored(self):
        self.page.reload()
        return sorted(self.page.locator("li.goal b").all_text_contents())
