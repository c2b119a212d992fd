"""One request's view of the desk: the draft, the forms around it, and the preview."""

import hashlib
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from django.core.paginator import Page
from django.http import HttpRequest, QueryDict

from games.tournaments.forms.files import DraftForm, mendable_text, take_files
from games.tournaments.forms.lineup import LineupForm, Row
from games.tournaments.forms.options import OptionsForm
from games.tournaments.models import DraftFile, Tournament
from games.trains.formats.inputs import Entrant, Preview
from games.trains.formats.problems import BadInput, Problem
from games.trains.map import Destinations
from games.trains.rules import TABLE_SIZE, destinations_needed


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
        self.refusal: tuple[Problem, ...] = ()

    def take_changes(self) -> None:
        """Players first, since their rows speak of the list as it was before any new file."""
        data = self._request.POST.copy()
        if data.get("lineup") != self.lineup_version:
            _forget_rows(data)
        lineup = LineupForm(data, self.players)
        if lineup.is_valid():
            lineup.save(self.draft)
        take_files(self._request, self.draft)
        del self.preview
        if lineup.errors:
            self.lineup = lineup

    def run(self) -> Tournament | None:
        """The new tournament, or None if the page has something to say first."""
        if self.lineup.errors or not self.options.is_valid():
            return None
        if self._data.get("names", "").strip():
            message = "Some pasted names are not on the list yet. Add them, or clear their box."
            self.refusal = (Problem("", "", message),)
            return None
        try:
            inputs = self.draft.read(shuffled=self.options.is_shuffled)
        except BadInput as error:
            self.refusal = error.problems
            return None
        tournament = self.options.save(self.draft.key, inputs)
        self.draft.clear()
        return tournament

    @cached_property
    def preview(self) -> Preview:
        return self.draft.preview(shuffled=self.options.is_shuffled)

    @cached_property
    def lineup(self) -> LineupForm:
        names_were_taken = self._data.get("edit") in {"add", "replace"}
        kept = ["find", "strategy"] if names_were_taken else ["find", "strategy", "names"]
        initial = {name: self._data[name] for name in kept if name in self._data}
        return LineupForm(None, self.players, initial=initial)

    @property
    def lineup_page(self) -> "Page[Row]":
        return self.lineup.page(self._data.get("turn_to") or self._data.get("lineup_page"))

    @property
    def lineup_version(self) -> str:
        """Changes when a row's number may have come to mean another player."""
        names = [player.name for player in self.players]
        return hashlib.sha256(repr(names).encode()).hexdigest()[:16]

    @property
    def players(self) -> tuple[Entrant, ...]:
        """None from a file with problems: editing what could be read would lose the rest."""
        part = self.preview.players
        return part.value if part and part.sound and part.value else ()

    @property
    def files(self) -> list[ShownFile]:
        shown = []
        for file in self.draft.files:
            problems = [problem for problem in self.preview.problems if problem.source == file.name]
            shown.append(ShownFile(file, problems, mendable_text(file) if problems else None))
        return shown

    @property
    def other_problems(self) -> list[Problem]:
        return [problem for problem in self.refusal or self.preview.problems if not problem.source]

    @property
    def destinations(self) -> int:
        part = self.preview.map
        return len(Destinations(part.value)) if part and part.value else 0

    @property
    def destinations_needed(self) -> int:
        return destinations_needed(len(self.players) or TABLE_SIZE)

    @property
    def players_by_strategy(self) -> list[tuple[str, int]]:
        players = self.preview.players.value if self.preview.players else None
        return Counter(player.strategy for player in players or ()).most_common()

    @property
    def cards_by_colour(self) -> list[tuple[str, int]]:
        cards = self.preview.cards.value if self.preview.cards else None
        return sorted(Counter(cards or ()).items())


def _forget_rows(data: QueryDict) -> None:
    """Rows go by number, so those of an older list would change the wrong players."""
    for name in [name for name in data if name.startswith(("name-", "strategy-"))]:
        del data[name]
    if "-" in data.get("edit", ""):
        del data["edit"]
