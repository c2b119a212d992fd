SECRET = "0123"


class Driver:
    """Guesses typed ahead, some of them refused, and Help pressed in between."""

    def __init__(self, page, request):
        self.page, self.done = page, []
        page.goto("/bulls-and-cows/at-one-screen/")
        page.get_by_label("A secret for the other player").fill(SECRET)
        page.keyboard.press("Enter")
        page.locator("#guess").wait_for()
        page.wait_for_load_state()

    def edit(self, random):
        guess = "".join(random.sample("123456789", 4))
        kind = random.choice(["guess", "guess", "guess", "refused", "help"])
        if kind == "refused" or guess in self.done:
            self.page.keyboard.type("7787\n")
            return
        self.page.keyboard.type(guess[:2])
        if kind == "help":
            self.page.locator("#help").click()
        self.page.keyboard.type(guess[2:] + "\n")
        self.done.append(guess)

    def stored(self):
        self.page.reload()
        rows = self.page.locator(".turns .code").all_text_contents()
        return ["".join(row.split()) for row in rows]
