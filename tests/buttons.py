"""Presses a page's buttons, as a browser without JavaScript would."""

from tests import pages


def labels(page):
    return pages.texts(page, "main form button")


def press(client, address, label, **typed):
    """Opens the address, presses the one button with that label, and follows any redirect."""
    page = client.get(address, follow=True)
    buttons = pages.parse(page).select("main form button")
    (button,) = (each for each in buttons if each.get_text().strip() == label)
    form = button.find_parent("form")
    sent = [*form.select("input[type=hidden]"), button]
    fields = {each["name"]: each.get("value", "") for each in sent if each.has_attr("name")}
    return client.post(form["action"], fields | typed, follow=True)


def address(page):
    """What the browser's address bar shows."""
    return page.request["PATH_INFO"]
