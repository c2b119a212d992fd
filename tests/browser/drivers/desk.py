import json

from games.trains.sample import FOLDER

STRATEGIES = ["Hold-10", "Buy-Now", "Cheat"]


class Driver:
    """Players are renamed, moved, removed and added, and given other strategies."""

    def __init__(self, page, request):
        request.getfixturevalue("admin_page")
        self.page, self.edits = page, 0
        self.done = json.loads((FOLDER / "players.json").read_text())
        page.goto("/tournaments/new/sample/")
        # A row's labels keep its old name until an answer comes, so each is known by its field.
        fields = page.locator(".lineup input:not([type=hidden])").all()
        self.rows = [
            (field.get_attribute("id"), player)
            for field, player in zip(fields, self.done, strict=True)
        ]

    def edit(self, random):
        self.edits += 1
        field, player = chosen = random.choice(self.rows)
        row = self.page.locator("li", has=self.page.locator(f"#{field}"))
        kind = random.choice(["rename", "strategy", "↑", "↑", "↓", "✕", "add"])
        if kind == "rename":
            player[0] = f"Renamed {self.edits}"
            row.get_by_role("textbox").fill(player[0])
            self.page.keyboard.press("Tab")
        elif kind == "strategy":
            player[1] = random.choice(STRATEGIES)
            row.get_by_role("combobox").select_option(player[1])
        elif kind == "add":
            self.done.append([f"Added {self.edits}", "Cheat"])
            self.page.get_by_label("Paste names").fill("\t".join(self.done[-1]))
            self.page.get_by_role("button", name="Add these players").press("Enter")
        else:
            row.get_by_text(kind).press("Enter")
            index = self.done.index(player)
            del self.done[index]
            if kind == "✕":
                self.rows.remove(chosen)
            else:
                self.done.insert(index + 1 if kind == "↓" else max(index - 1, 0), player)

    def stored(self):
        self.page.get_by_role("button", name="Run", exact=True).click()
        self.page.wait_for_url(lambda url: "/new/" not in url)
        return self.page.request.get(f"{self.page.url}inputs/players.json").json()
