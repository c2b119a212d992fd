"""One request's view of the desk: the draft, the forms around it, and the preview."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from django.core.paginator import Page
from django.http import HttpRequest, QueryDict
from django.urls import reverse

from games.tournaments.forms.files import DraftForm, mendable_text, take_files
from games.tournaments.forms.lineup import ROW_FIELD, LineupForm, Row, is_about_the_whole_list
from games.tournaments.forms.options import OptionsForm
from games.tournaments.models import DraftFile, Tournament
from games.trains.input import BadInput, Entrant, Preview, Problem
from games.trains.league.schedule import SEATS, table_sizes
from games.trains.map import Destinations
from games.trains.rules import TABLE_SIZE, destinations_needed

# A larger map takes too long to draw for a preview.
MAX_DRAWN_CITIES = 100
MAX_DRAWN_CONNECTIONS = 200


class ShownFile(NamedTuple):
    file: DraftFile
    problems: list[Problem]
    text: str | None  # To mend in place, if it has problems.


class Desk:
    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._data = request.POST if request.method == "POST" else request.GET
        self.draft = DraftForm(self._data).open()
        self.options = OptionsForm(self._data)
        self.refusals: list[str] = []
        self.rows_were_stale = False
        self.unsaved_json = ""
        self._names_were_taken = False

    def take_changes(self) -> None:
        """Files first, so that pasted names join a list that arrives with them."""
        version = self.lineup_version
        try:
            take_files(self._request, self.draft)
        except BadInput as error:
            self.refusals.append(str(error))
            self.unsaved_json = self._data.get("pasted", "")
        data = self._request.POST.copy()
        if data.get("lineup") != self.lineup_version and _forget_rows(data):
            self.rows_were_stale = True
            if version == self.lineup_version:  # Otherwise this request brought the new list.
                self.refusals.append(
                    "The list of players had changed in the meantime. Check it, and try again."
                )
        self._edit_players(data)

    def _edit_players(self, data: QueryDict) -> None:
        lineup = LineupForm(data, self.players)
        if data.get("edit") and self.players_need_mending:
            lineup.add_error(None, "Mend or remove the file of players first. Your names are kept.")
        if not lineup.is_valid():
            self.lineup = lineup
            return
        try:
            lineup.save(self.draft)
        except BadInput as error:
            self.refusals.append(str(error))
            self.lineup = lineup
        self._names_were_taken = data.get("edit") in {"add", "replace"}
        del self.preview

    def run(self) -> Tournament | None:
        """The new tournament, or None if the page has something to say first."""
        if self.refusals or self.lineup.errors or not self.options.is_valid():
            return None
        if self._data.get("names", "").strip():
            message = "Some pasted names are not on the list yet. Add them, or clear their box."
            self.refusals.append(message)
            return None
        if self.has_one_player:
            self.refusals.append("A tournament needs at least two players. Add another.")
        if self.preview.problems:
            return None
        try:
            tournament = self.options.save(self.draft.key, self.preview.accept())
        except BadInput as error:
            self.refusals += map(str, error.problems)
            return None
        self.draft.clear()
        return tournament

    @property
    def query(self) -> dict[str, str]:
        """What an address needs to open this draft again, with its options."""
        options = {name: self._data[name] for name in self.options.fields if self._data.get(name)}
        return {"draft": self.draft.key} | options

    @property
    def url(self) -> str:
        return reverse("tournaments:new", query=self.query)

    @cached_property
    def preview(self) -> Preview:
        return self.draft.preview(shuffled=self.options.is_shuffled)

    @cached_property
    def lineup(self) -> LineupForm:
        kept = ["find", "strategy"] if self._names_were_taken else ["find", "strategy", "names"]
        initial = {name: self._data[name] for name in kept if name in self._data}
        return LineupForm(None, self.players, initial=initial)

    @property
    def lineup_page(self) -> "Page[Row]":
        """A refused edit keeps its page open, since no other page would show what was typed."""
        turn_to = None if self.lineup.errors else self._data.get("turn_to")
        return self.lineup.page(turn_to or self._data.get("lineup_page"))

    @property
    def lineup_version(self) -> str:
        return self.draft.lineup_version

    @property
    def players(self) -> tuple[Entrant, ...]:
        """None from a file with problems: editing what could be read would lose the rest."""
        part = self.preview.players
        return part.value if part and part.value and not self.players_need_mending else ()

    @property
    def players_need_mending(self) -> bool:
        files, part = self.draft.players_files, self.preview.players
        if len(files) > 1 or any(map(self._problems_in, files)):
            return True
        return part is not None and not part.sound and not self.has_one_player

    @property
    def has_one_player(self) -> bool:
        """Too few to run, but a list has to start somewhere."""
        part = self.preview.players
        if not (part and part.value and len(part.value) == 1):
            return False
        problems = [each for each in self.preview.problems if each.source == part.source]
        return len(problems) == 1 and is_about_the_whole_list(problems[0])

    @property
    def files(self) -> list[ShownFile]:
        shown = []
        for file in self.draft.files:
            problems = self._problems_in(file)
            shown.append(ShownFile(file, problems, mendable_text(file) if problems else None))
        return shown

    def _problems_in(self, file: DraftFile) -> list[Problem]:
        if self.has_one_player and self.draft.players_files == [file]:
            return []
        return [problem for problem in self.preview.problems if problem.source == file.name]

    @property
    def other_problems(self) -> list[str]:
        return self.refusals + [str(each) for each in self.preview.problems if not each.source]

    @property
    def can_draw_map(self) -> bool:
        game_map = self.preview.map.value if self.preview.map else None
        return (
            game_map is not None
            and len(game_map.cities) <= MAX_DRAWN_CITIES
            and len(game_map.connections) <= MAX_DRAWN_CONNECTIONS
        )

    @property
    def lacks_destinations(self) -> bool:
        return self.destinations < self.destinations_needed

    @cached_property
    def destinations(self) -> int:
        part = self.preview.map
        return len(Destinations(part.value)) if part and part.value else 0

    @property
    def destinations_needed(self) -> int:
        if self.options.is_league:
            return destinations_needed(table_sizes(max(len(self.players), 2), SEATS)[0])
        return destinations_needed(len(self.players) or TABLE_SIZE)

    @property
    def players_by_strategy(self) -> list[tuple[str, int]]:
        players = self.preview.players.value if self.preview.players else None
        return Counter(player.strategy for player in players or ()).most_common()

    @property
    def cards_by_colour(self) -> list[tuple[str, int]]:
        cards = self.preview.cards.value if self.preview.cards else None
        return sorted(Counter(cards or ()).items())


def _forget_rows(data: QueryDict) -> bool:
    """Rows go by number, so those of an older list would change the wrong players.

    Tells whether there were any.
    """
    fields = [name for name in data if ROW_FIELD.fullmatch(name)]
    if "-" in data.get("edit", ""):
        fields.append("edit")
    for name in fields:
        del data[name]
    return bool(fields)
