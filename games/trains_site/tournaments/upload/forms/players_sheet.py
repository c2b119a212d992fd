"""Players from pasted names or a spreadsheet."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy

from games.classrooms.lists import headings
from games.common.phrases import one_of, phrase
from games.common.sheets.forms import SheetForm
from games.common.sheets.sheet import Columns, Row, Sheet
from games.common.text import nearest, printable
from games.trains.input import Entrant, folded
from games.trains_site.tournaments import strategies

MAX_PASTED_NAMES = 5_000
MAX_TITLE_ROWS = 5
ROLES = {"name": phrase("Name"), "strategy": phrase("Strategy")}
HEADINGS = {  # Besides those of a class list.
    **dict.fromkeys(["player", "players", "playername", "spieler", "jugador", "jugadores"], "name"),
    **dict.fromkeys(["strategy", "strategies", "bot", "strategie", "estrategia"], "strategy"),
}
WHOLE_NAMES = [["name"], ["either"], ["first", "last"], ["either", "first"], ["either", "last"]]
WHICH_COLUMNS = phrase(
    "Which columns hold the names and the strategies, and where do the players start?"
)


class PlayersSheetForm(SheetForm):
    names = forms.CharField(
        label=gettext_lazy("Paste names, one a line"),
        required=False,
        strip=False,
        help_text=gettext_lazy("A second column may give a strategy: <code>Ann, Cheat</code>."),
        widget=forms.Textarea({"rows": 3}),
    )
    strategy = forms.ChoiceField(
        label=gettext_lazy("Their strategy"), required=False, initial=strategies.DEFAULT
    )

    def __init__(
        self, data: QueryDict | None, files: "MultiValueDict[str, Any] | None", **options: Any
    ) -> None:
        super().__init__(data, files, **options)
        self._known = {folded(name): name for name in strategies.names()}
        self.fields["strategy"].choices = [(name, name) for name in self._known.values()]  # type: ignore[attr-defined]
        self.fields["strategy"].widget.choices = [(name, name) for name in strategies.sound_names()]

    def clean(self) -> dict[str, Any]:
        sheet = self.read_sheet(self.cleaned_data.get("names", ""))
        columns = self.read_columns(sheet, ROLES, *self._likely_columns(sheet))
        rows = sheet.rows[columns.start :]
        if not rows:
            raise forms.ValidationError(phrase("Type or paste some names first."))
        if len(rows) > MAX_PASTED_NAMES:
            raise forms.ValidationError(
                phrase("Add at most %(most)s names at a time.", most=MAX_PASTED_NAMES)
            )
        if not columns.having("name") or len(columns.having("strategy")) > 1:
            raise forms.ValidationError(
                phrase("Choose a column of names, and at most one of strategies.")
            )
        return self.cleaned_data | {"players": [self._player(row, columns) for row in rows]}

    def split(self, text: str) -> Sheet:
        """In a typed list a comma alone proves nothing: "Lovelace, Ada" is a name."""
        sheet = super().split(text)
        is_typed = sheet.separator == ", " or (sheet.separator == "," and sheet.width == 2)
        if not is_typed or _headed_columns(sheet) or self._strategy_column(sheet) == 0:
            return sheet
        return sheet._replace(rows=list(self._rejoined(sheet.rows)))

    def _rejoined(self, rows: list[Row]) -> Iterator[Row]:
        ends = [row.cells[-1] for row in rows if len(row.cells) > 1]
        is_usual = 2 * sum(folded(end) in self._known for end in ends) > len(ends)
        for line, cells in rows:
            if len(cells) > 1 and (is_usual or self._is_like_a_strategy(cells[-1])):
                yield Row(line, (", ".join(cells[:-1]), cells[-1]))
            else:
                yield Row(line, (", ".join(cells),))

    def _likely_columns(self, sheet: Sheet) -> tuple[Columns, str]:
        """And the question to ask, if they are in doubt."""
        if headed := _headed_columns(sheet):
            return headed
        filled = sorted({n for row in sheet.rows for n, cell in enumerate(row.cells) if cell})
        strategy = self._strategy_column(sheet) if len(filled) > 1 else None
        names = [column for column in filled if column != strategy]
        roles = dict.fromkeys(names[:1], "name")
        has_heading = False
        if strategy is not None:
            roles[strategy] = "strategy"
            first = sheet.rows[0].cell(strategy)
            has_heading = bool(first) and not self._is_like_a_strategy(first)
        is_in_doubt = has_heading or len(names) > 1
        return Columns(roles, int(has_heading)), WHICH_COLUMNS if is_in_doubt else ""

    def _strategy_column(self, sheet: Sheet) -> int | None:
        """The one with the most strategies in it, or failing that a slip for one in its top row."""
        cells = [(n, cell) for row in sheet.rows for n, cell in enumerate(row.cells)]
        counts = Counter(n for n, cell in cells if folded(cell) in self._known)
        slips = (n for n, cell in cells[: sheet.width] if self._is_like_a_strategy(cell))
        return max(counts, key=lambda n: (counts[n], n)) if counts else next(slips, None)

    def _is_like_a_strategy(self, cell: str) -> bool:
        word = folded(cell)
        return word in self._known or bool(get_close_matches(word, self._known, cutoff=0.8))

    def _player(self, row: Row, columns: Columns) -> Entrant:
        name = " ".join(filter(None, columns.cells(row, "name")))
        usual = self.cleaned_data.get("strategy") or strategies.DEFAULT
        typed = "".join(columns.cells(row, "strategy")) or usual
        if not name:
            raise forms.ValidationError(phrase("Line %(line)s has no name.", line=str(row.line)))
        if folded(typed) not in self._known:
            choices = list(self._known.values())
            if near := nearest(typed, choices):
                hint = phrase("Did you mean %(name)s?", name=near)
            else:
                hint = phrase("Choose %(choices)s.", choices=one_of(choices))
            raise forms.ValidationError(
                phrase(
                    "Line %(line)s: %(name)s has the unknown strategy “%(strategy)s”. %(hint)s "
                    "If that is a part of the name, put a strategy after it.",
                    line=str(row.line),
                    name=printable(name),
                    strategy=printable(typed),
                    hint=hint,
                )
            )
        return Entrant(name, self._known[folded(typed)])


def _headed_columns(sheet: Sheet) -> tuple[Columns, str] | None:
    """The columns by their headings, and the question to ask if those leave a doubt."""
    for start, row in enumerate(sheet.rows[:MAX_TITLE_ROWS], start=1):
        found = {n: role for n, cell in enumerate(row.cells) if (role := _role_of(cell))}
        is_all_headings = len(found) == len(row.filled)
        # Further down, one such word may well be what a player is called.
        if len(found) > 1 or (found and start == 1):
            names = sorted(each for each in found.values() if each != "strategy")
            is_clear = names in WHOLE_NAMES
            is_whole = is_all_headings or "strategy" in found.values()
            roles = {n: "strategy" if each == "strategy" else "name" for n, each in found.items()}
            return Columns(roles, start), "" if is_clear and is_whole else WHICH_COLUMNS
    return None


def _role_of(heading: str) -> str:
    role = HEADINGS.get(headings.plain(heading)) or headings.role_of(heading)
    return "" if role == "id" else role
