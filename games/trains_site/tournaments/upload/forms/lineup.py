"""Edits a draft's players on the page, with no JSON.

A row goes by its player's key, and not by its number, so an edit that was made before the answer
to the last one still reaches the right player.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

from django import forms
from django.core.paginator import Page, Paginator
from django.http import QueryDict

from games.common.ids import new_id
from games.common.phrases import phrase
from games.trains.input import Entrant, Problem, Source, limits, preview_tournament, writing
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.upload.drafts import Draft

ROWS_PER_PAGE = 40
ROW_FIELD = re.compile(r"(name|strategy)-(\w+)")
ROW_EDIT = re.compile(r"(up|down|drop)-(\w+)")
SOURCE = phrase("players edited here")

Lineup = dict[str, Entrant]  # By key, in playing order.


class Row(NamedTuple):
    number: int
    key: str
    typed: Entrant
    stored: Entrant


class LineupForm(forms.Form):
    """It also reads each row's `name-KEY` and `strategy-KEY`, and what they were: `was-name-KEY`.

    A field that is as it was changes nothing, so it cannot undo an edit from another tab, unless
    `changed` names it.
    """

    edit = forms.RegexField(rf"^(add|replace|{ROW_EDIT.pattern})$", required=False)
    changed = forms.CharField(required=False)

    def __init__(self, data: QueryDict, players: Lineup, new: Sequence[Entrant] = ()) -> None:
        """`new` are the players to add, or to replace everyone with."""
        super().__init__(data)
        self.players = players
        self.strategies = strategies.names()
        self._new = new

    def clean(self) -> dict[str, Any]:
        edited = self._apply(self.cleaned_data.get("edit", ""), self._as_typed())
        if list(edited.items()) != list(self.players.items()):
            self._check(list(edited.values()))
            self.cleaned_data["edited"] = edited
        return self.cleaned_data

    def save(self, draft: Draft) -> None:
        """Raises BadInput if the draft is full."""
        if edited := self.cleaned_data.get("edited"):
            draft.replace_players(_as_source(list(edited.values())), keys=list(edited))

    def page(self, number: str | None, find: str) -> "Page[Row]":
        wanted = find.strip().casefold()
        found = [
            (n, key, player)
            for n, (key, player) in enumerate(self._as_typed().items(), start=1)
            if wanted in player.name.casefold()
        ]
        page = Paginator(found, ROWS_PER_PAGE).get_page(number)
        rows = [Row(n, key, typed, self.players[key]) for n, key, typed in page]
        return Page(rows, page.number, cast("Paginator[Row]", page.paginator))

    def _as_typed(self) -> Lineup:
        players = self.players.copy()
        for match in filter(None, map(ROW_FIELD.fullmatch, self.data)):
            field, attribute, key = match[0], match[1], match[2]
            is_as_it_was = self.data[field] == self.data.get(f"was-{field}")
            if key in players and (not is_as_it_was or self.data.get("changed") == field):
                players[key] = players[key]._replace(**{attribute: self.data[field]})
        return players

    def _apply(self, edit: str, players: Lineup) -> Lineup:
        if self._new:
            batch = new_id()[:8]
            new = {f"{batch}_{number}": each for number, each in enumerate(self._new, start=1)}
            return new if edit == "replace" else players | new
        verb, _, key = edit.partition("-")
        if key not in players:
            return players
        keys = list(players)
        index = keys.index(key)
        del keys[index]
        if verb != "drop":
            keys.insert(index + 1 if verb == "down" else max(index - 1, 0), key)
        return {each: players[each] for each in keys}

    def _check(self, players: list[Entrant]) -> None:
        if not players:
            raise forms.ValidationError(
                phrase("The last player cannot be removed. Add another first.")
            )
        if len(players) > limits.MAX_PLAYERS:
            raise forms.ValidationError(
                phrase("The limit is %(most)s players.", most=limits.MAX_PLAYERS)
            )
        for name, count in Counter(player.name for player in players).most_common(1):
            if count > 1:
                raise forms.ValidationError(
                    phrase("Two players are called “%(name)s”. Rename one.", name=name)
                )
        # The others have been read already, and there may be 50,000 of them.
        before = set(self.players.values())
        if changed := [player for player in players if player not in before]:
            read = preview_tournament([_as_source(changed)], strategies=self.strategies)
            for problem in read.problems:
                if not is_about_the_whole_list(problem):
                    raise forms.ValidationError(
                        phrase("That change was not made: %(why)s.", why=problem.message)
                    )


def edited_key(data: Mapping[str, Any]) -> str | None:
    """The key of the player whom the request is about, if it is about one."""
    match = ROW_EDIT.fullmatch(data.get("edit", "")) or ROW_FIELD.fullmatch(data.get("changed", ""))
    return match[2] if match else None


def is_about_the_whole_list(problem: Problem) -> bool:
    """Such as there being only one player so far."""
    return problem.place == "players"


def _as_source(players: Sequence[Entrant]) -> Source:
    return Source(SOURCE, writing.players_to_text(players).encode())
