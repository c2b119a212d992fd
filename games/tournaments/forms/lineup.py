"""Edits a draft's players on the page, with no JSON."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, cast

from django import forms
from django.core.paginator import Page, Paginator
from django.http import QueryDict

from games.tournaments import strategies
from games.tournaments.drafts import Draft
from games.trains.input import Entrant, Problem, Source, folded, limits, preview_tournament, writing

ROWS_PER_PAGE = 40
MAX_PASTED_NAMES = 5_000
ROW_FIELD = re.compile(r"(name|strategy)-([0-9]{1,6})")
SOURCE = "players edited here"


@dataclass
class Row:
    number: int
    name: str
    strategy: str

    @property
    def key(self) -> str:
        """For ids, so that the focus follows a player who moves."""
        return self.name.encode().hex()


class LineupForm(forms.Form):
    """Besides these fields, it reads `name-N` and `strategy-N` for each row on the page."""

    names = forms.CharField(
        label="Paste names, one a line",
        required=False,
        help_text="A line may give its own strategy too: <code>Ann, Cheat</code>.",
        widget=forms.Textarea({"rows": 3}),
    )
    strategy = forms.ChoiceField(label="Their strategy", required=False, initial=strategies.DEFAULT)
    edit = forms.RegexField(r"^(add|replace|(up|down|drop)-\d{1,6})$", required=False)
    find = forms.CharField(label="Find a player", required=False)

    def __init__(self, data: QueryDict | None, players: Sequence[Entrant], **options: Any) -> None:
        super().__init__(data, **options)
        self.players = list(players)
        self.strategies = strategies.names()
        self.fields["strategy"].choices = [(name, name) for name in self.strategies]  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        edited = self._apply(self.cleaned_data.get("edit", ""), self._as_typed())
        if edited != self.players:
            self._check(edited)
            self.cleaned_data["file"] = _as_source(edited)
        return self.cleaned_data

    def save(self, draft: Draft) -> None:
        """Raises BadInput if the draft is full."""
        if file := self.cleaned_data.get("file"):
            draft.replace_players(file, same_places=self.cleaned_data["edit"] in {"", "add"})

    def page(self, number: str | None) -> "Page[Row]":
        wanted = (self["find"].value() or "").strip().casefold()
        players = self._as_typed()
        found = [n for n, (name, _) in enumerate(players, start=1) if wanted in name.casefold()]
        page = Paginator(found, ROWS_PER_PAGE).get_page(number)
        rows = [Row(n, *players[n - 1]) for n in page]
        return Page(rows, page.number, cast("Paginator[Row]", page.paginator))

    def _as_typed(self) -> list[Entrant]:
        players = self.players.copy()
        for field in filter(None, map(ROW_FIELD.fullmatch, self.data)):
            if 0 <= (index := int(field[2]) - 1) < len(players):
                players[index] = players[index]._replace(**{field[1]: self.data[field[0]]})
        return players

    def _apply(self, edit: str, players: list[Entrant]) -> list[Entrant]:
        match edit.split("-"):
            case ["add" | "replace"] if not self.cleaned_data.get("names"):
                self.add_error("names", "Type or paste some names first.")
            case ["add"]:
                players += self._pasted()
            case ["replace"]:
                players = list(self._pasted())
            case [verb, number] if 1 <= int(number) <= len(players):
                index = int(number) - 1
                player = players.pop(index)
                if verb != "drop":
                    players.insert(index + 1 if verb == "down" else max(index - 1, 0), player)
        return players

    def _pasted(self) -> Iterator[Entrant]:
        known = {folded(name): name for name in self.strategies}
        usual = self.cleaned_data.get("strategy") or self.fields["strategy"].initial
        lines = list(filter(None, map(str.strip, self.cleaned_data["names"].splitlines())))
        if len(lines) > MAX_PASTED_NAMES:
            raise forms.ValidationError(f"Paste at most {MAX_PASTED_NAMES:,} names at a time.")
        for line in lines:
            # A comma alone proves nothing: "Lovelace, Ada" is a name.
            parts = re.fullmatch(r"(.+)[,;\t](.+)", line)
            if parts and folded(parts[2]) in known:
                yield Entrant(" ".join(parts[1].split()), known[folded(parts[2])])
            elif parts and (near := get_close_matches(folded(parts[2]), known, cutoff=0.8)):
                raise forms.ValidationError(
                    f"In “{line}”, did you mean {known[near[0]]}? "
                    "If that is part of the name, put a strategy after it."
                )
            else:
                yield Entrant(" ".join(line.split()), usual)

    def _check(self, players: list[Entrant]) -> None:
        if not players:
            raise forms.ValidationError("The last player cannot be removed. Add another first.")
        if len(players) > limits.MAX_PLAYERS:
            raise forms.ValidationError(f"The limit is {limits.MAX_PLAYERS:,} players.")
        for name, count in Counter(player.name for player in players).most_common(1):
            if count > 1:
                raise forms.ValidationError(f"Two players are called “{name}”. Rename one.")
        # The others have been read already, and there may be 50,000 of them.
        before = set(self.players)
        if changed := [player for player in players if player not in before]:
            read = preview_tournament([_as_source(changed)], strategies=self.strategies)
            for problem in read.problems:
                if not is_about_the_whole_list(problem):
                    raise forms.ValidationError(f"That change was not made: {problem.message}.")


def is_about_the_whole_list(problem: Problem) -> bool:
    """Such as there being only one player so far."""
    return problem.place == "players"


def _as_source(players: Sequence[Entrant]) -> Source:
    return Source(SOURCE, writing.players_to_text(players).encode())
