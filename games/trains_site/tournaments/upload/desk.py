"""One request to the desk: it changes the draft, may run it, and leaves the forms to show."""

from collections.abc import Iterator
from functools import cached_property

from django.core.paginator import Page
from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.urls import reverse
from django.utils.datastructures import MultiValueDict

from games.common.ids import id_from
from games.common.phrases import joined, phrase
from games.common.receipts import once
from games.trains.input import BadInput, Entrant, Problem
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.models import DraftFile, Tournament
from games.trains_site.tournaments.upload.forms import files
from games.trains_site.tournaments.upload.forms.lineup import LineupForm, Row, edited_key
from games.trains_site.tournaments.upload.forms.options import OptionsForm
from games.trains_site.tournaments.upload.forms.players_sheet import PlayersSheetForm
from games.trains_site.tournaments.upload.overview import Overview

BOXES = {"names", "pasted"}  # Their text waits for a button.


class Desk:
    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        is_post = request.method == "POST"
        self.data = (request.POST if is_post else request.GET).copy()
        self.draft = files.DraftForm(self.data).open()
        if not is_post:
            self.data.update(self.draft.typing)
        self.options = OptionsForm(self.data)
        self.refusals: list[str] = []
        self.pressed_boxes: set[str] = set()  # The answer leaves the others as they are.
        self._is_page_stale = False

    def take_changes(self, *, is_run: bool) -> None:
        """Files first, so that pasted names join a list that arrives with them."""
        self._is_page_stale = self.data.get("shown") not in {None, self.draft.fingerprint}
        self._take_files(with_pasted=is_run or "add_pasted" in self.data)
        self._edit_players()
        self.draft.forget_typing(but={box for box in BOXES if self.data.get(box)})

    def _take_files(self, *, with_pasted: bool) -> None:
        try:
            if any(field.startswith("mended-") for field in self.data):
                files.take_mended(self.data, self.draft, self._overview().broken_files)
            pasted = self.data.get("pasted", "") if with_pasted else ""
            files.take_files(self._request, self.draft, pasted)
        except BadInput as error:
            self.refusals.append(str(error))
        else:
            if with_pasted:
                self.pressed_boxes.add("pasted")
                self.data["pasted"] = ""

    def _edit_players(self) -> None:
        before = self._overview()
        lineup = LineupForm(self.data, before.players, self._new_players(before))
        is_valid = lineup.is_valid() and not self.sheet.errors
        with once(self._request) as is_new:
            is_made = not is_new or (is_valid and self._save(lineup))
            if not is_made:
                transaction.set_rollback(True)  # With its receipt, so a retry is told why too.
        if not is_made:
            self.lineup = lineup
            return
        self.lineup = LineupForm(QueryDict(), self.overview.players)
        key = edited_key(self.data)
        if is_new and key and key not in before.players and self.data.get("edit") != f"drop-{key}":
            self.refusals.append(
                phrase("That player is no longer on the list, so nothing was changed.")
            )
        if self.sheet.is_bound and not self.sheet.upload:
            self.data["names"] = ""
        del self.sheet

    def _new_players(self, before: Overview) -> list[Entrant]:
        sheets = files.uploaded_sheets(self._request)
        if sheets:  # Like any file, it replaces the part that it holds.
            self.data["edit"] = "replace"
        if self.data.get("edit") not in {"add", "replace"}:
            return []
        self.pressed_boxes.add("names")
        self.sheet = PlayersSheetForm(self.data, MultiValueDict({"file": sheets} if sheets else {}))
        if len(sheets) > 1:
            self.sheet.add_error(None, phrase("Choose one spreadsheet of players at a time."))
        if self.data["edit"] == "add" and before.players_need_mending:
            message = phrase("Mend or remove the file of players first. Your names are kept.")
            self.sheet.add_error(None, message)
        return self.sheet.cleaned_data["players"] if self.sheet.is_valid() else []

    def _save(self, lineup: LineupForm) -> bool:
        try:
            lineup.save(self.draft)
        except BadInput as error:
            self.refusals.append(str(error))
            return False
        return True

    @cached_property
    def run_key(self) -> str:
        """The same for the same request, so that a double click makes one run."""
        chosen = [file for _, field in self._request.FILES.lists() for file in field]
        uploads = [(file.name, file.size) for file in chosen]
        return id_from(ascii([self.draft.key, sorted(self._request.POST.lists()), uploads]))

    def run(self) -> Tournament | None:
        """The new tournament, or None if the page has something to say first."""
        if self._is_page_stale:
            self.refusals.append(
                phrase("The draft had changed in another tab. Check it, and run it again.")
            )
        if refusal := self.data.get("sheet_refusal"):  # Run may have been pressed before it showed.
            unchanged = phrase("The list is as it was before your spreadsheet.")
            self.refusals.append(joined(" ", [unchanged, refusal]))
        if self.refusals or self.lineup.errors or self.sheet.errors or not self.options.is_valid():
            return None
        has_open_question = "kept_file" in self.data and "names" not in self.pressed_boxes
        if self.data.get("names", "").strip() or has_open_question:
            message = phrase(
                "Some pasted names are not on the list yet. Add them, or clear their box."
            )
            self.refusals.append(message)
            return None
        if self.overview.has_one_player:
            self.refusals.append(phrase("A tournament needs at least two players. Add another."))
        if self.overview.preview.problems:
            return None
        try:
            inputs = self.overview.preview.accept()
            tournament = self.options.save(inputs, key=self.run_key, draft=self.draft.key)
        except BadInput as error:
            self.refusals += map(str, error.problems)
            return None
        if "draft" not in self.data:  # A script's. Any other may still be open in a second tab.
            self.draft.clear()
        return tournament

    @property
    def query(self) -> dict[str, str]:
        """What an address needs to open this draft again, with its options."""
        options = {name: value for name in self.options.fields if (value := self.data.get(name))}
        return {"draft": self.draft.key} | options

    @property
    def url(self) -> str:
        return reverse("tournaments:new", query=self.query)

    @cached_property
    def overview(self) -> Overview:
        """Of the draft after this request's changes."""
        return self._overview()

    def _overview(self) -> Overview:
        return Overview(self.draft, self.options)

    @cached_property
    def lineup(self) -> LineupForm:
        return LineupForm(self.data, self.overview.players)

    @cached_property
    def sheet(self) -> PlayersSheetForm:
        initial = {name: self.data[name] for name in ("names", "strategy") if name in self.data}
        return PlayersSheetForm(None, None, initial=initial)

    @property
    def offered_strategies(self) -> list[str]:
        return strategies.names() if self.options["faulty"].value() else strategies.sound_names()

    @property
    def lineup_page(self) -> "Page[Row]":
        """A refused edit keeps its page open, since no other page would show what was typed."""
        turn_to = None if self.lineup.errors else self.data.get("turn_to")
        return self.lineup.page(turn_to or self.data.get("lineup_page"), self.data.get("find", ""))

    @property
    def broken_files(self) -> Iterator[tuple[DraftFile, list[Problem], str | None]]:
        """Each with its text to mend in place, if a box can hold it."""
        for file in self.overview.broken_files:
            text = self.data.get(f"mended-{file.pk}") or files.mendable_text(file)
            yield file, self.overview.problems_in(file), text

    @property
    def other_problems(self) -> list[str]:
        problems = self.overview.preview.problems
        return self.refusals + [str(each) for each in problems if not each.source]

    @property
    def last_run(self) -> Tournament | None:
        return Tournament.objects.listed().filter(draft=self.draft.key).first()
