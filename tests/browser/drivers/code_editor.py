class Driver:
    """Typing and deleting at the end of the draft, with Save pressed in between."""

    def __init__(self, page, request):
        self.page = page
        teacher = request.getfixturevalue("running_site").admin()
        code = teacher.post("/classrooms/", game="trains").path.split("/")[2]
        page.goto(f"/join/{code}/")
        page.locator("[name=name]").fill("Ann")
        page.locator("[name=name]").press("Enter")
        page.locator(".ace_content").click()
        self.done = page.locator("#source").input_value() + "#"
        page.keyboard.press("Control+End")
        page.keyboard.type("#")

    def edit(self, random):
        word = str(random.randrange(100, 1000))
        self.page.keyboard.type(word)
        self.done += word
        if random.random() < 0.5:
            self.page.keyboard.press("Control+s")
        self.page.keyboard.press("Backspace")
        self.done = self.done[:-1]

    def stored(self):
        self.page.evaluate("localStorage.clear()")  # The browser's copy must not stand in.
        self.page.reload()
        return self.page.locator("#source").input_value()
