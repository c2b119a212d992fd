from tests.browser.test_making_a_map import paste_towns, stored_map


class Driver:
    """Cities added, renamed, joined and deleted, the map renamed, and at last an Undo."""

    def __init__(self, page, request):
        self.page, self.names = page, (f"Town {number}" for number in range(1000))
        paste_towns(page)
        self.title, self.cities, self.pairs = self.stored()

    def edit(self, random):
        kind = random.choice(["add", "rename", "join", "delete", "title"])
        (city, other), name = random.sample(sorted(self.cities), 2), next(self.names)
        if kind == "add":
            self.page.locator("#map").press("Escape")
            self.page.keyboard.type(f"a{name}\n")
            self.cities.add(name)
        elif kind == "rename":
            self.choose(city)
            self.page.locator("#city-name").fill(name)
            self.cities ^= {city, name}
            self.pairs = {pair ^ {city, name} if city in pair else pair for pair in self.pairs}
        elif kind == "join" and {city, other} not in self.pairs:
            self.page.get_by_role("radio", name="Join").check()
            self.page.locator("#first").select_option(city)
            self.page.locator("#second").select_option(other)
            self.page.locator("#join").press("Enter")
            self.page.get_by_role("radio", name="Select").check()
            self.pairs.add(frozenset({city, other}))
        elif kind == "delete":
            self.delete(city)
            self.cities.remove(city)
            self.pairs = {pair for pair in self.pairs if city not in pair}
        else:
            self.page.get_by_label("The map’s name").fill(name)
            self.title = name

    def finish(self, random):
        self.delete(random.choice(sorted(self.cities)))
        self.page.keyboard.press("Control+z")

    def choose(self, city):
        self.page.locator("#map").press("Escape")
        self.page.locator("#city").select_option(city)

    def delete(self, city):
        self.choose(city)
        self.page.locator("#map").press("Delete")

    @property
    def done(self):
        return self.title, self.cities, self.pairs

    def stored(self):
        self.page.reload()
        self.page.locator("#editor[data-tool]").wait_for()
        cities, connections = stored_map(self.page)
        pairs = {frozenset({one, other}) for one in connections for other in connections[one]}
        return self.page.get_by_label("The map’s name").input_value(), set(cities), pairs
