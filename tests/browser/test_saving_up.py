import re

from tests.browser.test_playing_trains import MIDDLE_OF

DEAREST = """() => {
  const held = (colour) => document.querySelector(`.hand [data-colour=${colour}]`).dataset.count;
  const lacking = ({ text }) => text.split(" ").at(-2) - held(text.split(" ").at(-1));
  return [...document.querySelectorAll("#to-save-for option")].sort((a, b) => lacking(b) - lacking(a))[0].value;
}"""  # noqa: E501
A_MINUTE_MS = 60_000


def test_the_page_draws_only_until_it_is_stopped_or_can_pay(page, expect, audit):
    page.clock.install()
    page.goto("/trains/?opponent=Hold-10")
    page.get_by_role("button", name="Deal the cards").click()
    for tick in ("#keep-0", "#keep-1", "#keep"):
        page.locator(tick).click()
    page.locator("#save-up").wait_for()
    draws, stop = [], page.get_by_role("button", name="Stop")

    def lose_the_first_answer(route):
        draws.append(route.request)
        answer = route.fetch()
        route.fulfill(response=answer) if draws[1:] else route.abort()

    def version():
        return page.request.get(f"{page.url}state.json").json()["version"]

    page.route("**/move/", lose_the_first_answer)
    before, wanted = version(), page.evaluate(DEAREST)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    page.mouse.dblclick(*page.evaluate(MIDDLE_OF, wanted))
    stop.click()
    page.clock.run_for(A_MINUTE_MS)
    assert (version(), draws) == (before, [])

    page.locator("#to-save-for").select_option(wanted)
    page.locator("#save-chosen").press("Enter")
    expect(stop).to_be_focused()
    page.clock.resume()
    expect(page.locator("#saving")).to_contain_text(re.compile("You can pay|Stopped saving"))
    assert version() == before + len(draws) - 1
    audit(page)

    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_title("● Your turn · Trains · Gamesite")
