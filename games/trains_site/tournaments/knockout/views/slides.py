"""The slides of a knock-out.

Slide 0 is the title. Each round has its seating, its scores, and then those who were ejected in it.
A final's scores are its game on the map. The podium is last.
A slide that does not fit has pages. Each page of a seating is followed by its scores.
"""

from collections.abc import Iterator
from math import ceil
from typing import Any, Literal, NamedTuple

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext

from games.common.forms import number_up_to
from games.common.pages import Request
from games.trains_site.tournaments.knockout.scoresheet import scoresheet
from games.trains_site.tournaments.models import Tournament
from games.trains_site.tournaments.show import ejection, final, podium

Kind = Literal["title", "seating", "scores", "final", "cheater", "crashed", "podium"]
PER_PAGE: dict[Kind, int] = {
    "seating": 4,
    "scores": 4,
    "crashed": 6,
    "podium": podium.WINNERS_PER_PAGE,
}


class Slide(NamedTuple):
    kind: Kind
    round: int = 0
    items: int = 1  # tables, or players

    @property
    def per_page(self) -> int:
        return PER_PAGE.get(self.kind, 1)

    @property
    def pages(self) -> int:
        return max(ceil(self.items / self.per_page), 1)


def slide(request: Request, tournament: Tournament) -> dict[str, Any]:
    slides = list(_slides(tournament))
    # A slide that does not exist leads to the title, which gives no result away.
    number = number_up_to(request.GET.get("slide", ""), len(slides) - 1) or 0
    shown = slides[number]
    page = Paginator(range(1, shown.items + 1), shown.per_page).get_page(request.GET.get("page"))
    order = list(_order(slides))
    place = order.index((number, page.number))
    context: dict[str, Any] = {"slide": number, "kind": shown.kind, "round": shown.round}
    if place:
        context["previous"] = _address(*order[place - 1])
    if place + 1 < len(order):
        coming = slides[order[place + 1][0]]
        context |= {"next": _address(*order[place + 1]), "onward": _onward(shown, page, coming)}
    if page.has_next() and shown.kind != "podium":
        context["skip"] = _address(number + (2 if shown.kind == "seating" else 1), 1)
    return context | {"page": page} | _content(request, tournament, shown, page)


def _slides(tournament: Tournament) -> Iterator[Slide]:
    cheaters = tournament.standings.cheaters().count_by_round(tournament.round)
    crashed = tournament.standings.crashed_or_timed_out().count_by_round(tournament.round)
    yield Slide("title")
    for number in range(tournament.round + 1):
        if number:
            tables = tournament.summary["rounds"][number - 1]["tables"]
            yield Slide("seating", number, tables)
            yield Slide("final" if tables == 1 else "scores", number, tables)
        if number in cheaters:
            yield Slide("cheater", number, cheaters[number])
        if number in crashed:
            yield Slide("crashed", number, crashed[number])
    yield Slide("podium", tournament.round, tournament.summary["winners"])


def _order(slides: list[Slide]) -> Iterator[tuple[int, int]]:
    """Every slide and page, as Next goes through them."""
    for number, each in enumerate(slides):
        for page in range(1, each.pages + 1):
            if each.kind == "seating":
                yield from [(number, page), (number + 1, page)]
            elif each.kind not in ("scores", "final"):
                yield number, page


def _address(number: int, page: int) -> str:
    return f"?slide={number}&page={page}"


def _onward(shown: Slide, page: "Page[int]", coming: Slide) -> str:
    """What the big button says. It must not tell of an ejection that is still to come."""
    if coming.kind == "seating":
        if page.has_next():
            return gettext("Next tables")
        words = gettext("On to round %(n)s") if shown.round else gettext("Start round %(n)s")
        return words % {"n": coming.round}
    if coming.kind == "scores":
        return gettext("Reveal the scores")
    if coming.kind == "final":
        return gettext("Play the final")
    return gettext("More winners") if shown.kind == "podium" else gettext("Next")


def _content(
    request: Request, tournament: Tournament, shown: Slide, page: "Page[int]"
) -> dict[str, Any]:
    standings = tournament.standings
    match shown.kind:
        case "seating" | "scores":
            tables = tournament.tables.filter(round=shown.round, number__in=page.object_list)
            return {
                "tables": [(table, scoresheet(table.ending)) for table in tables],
                "totals": tournament.summary["rounds"][shown.round - 1],
            }
        case "final":
            played = tournament.tables.get(round=shown.round).played
            return final.slide(request, tournament.map, played) | {"lines": scoresheet(played)}
        case "cheater":
            return _cheater(request, tournament, shown.round, page.number)
        case "crashed":
            crashed = standings.crashed_or_timed_out().of_round(shown.round, tournament.round)
            return {"crashed": crashed[page.start_index() - 1 : page.end_index()]}
        case "podium":
            # If the winner failed at the very end, first place is someone's who did not win.
            rows = standings.all() if shown.items else standings.none()
            return {"podium": podium.steps(rows, page.number), "winners": shown.items}
    return {}


def _cheater(request: Request, tournament: Tournament, of_round: int, nth: int) -> dict[str, Any]:
    standing = tournament.standings.cheaters().of_round(of_round, tournament.round)[nth - 1]
    at, ejected = standing.ejection_table, standing.ejection
    assert ejected
    table = tournament.tables.get(round=at[0], number=at[1]).played if at else None
    context = ejection.slide(request, tournament.map, ejected, table)
    return context | {"standing": standing}
