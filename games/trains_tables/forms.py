from typing import Any

from django import forms

from games.common.forms import NameField, TurnForm
from games.common.refusal import Refusal
from games.trains import rules
from games.trains.input import BadInput, Question, Source, folded, limits, printable
from games.trains.map import Destinations, Map
from games.trains_board import drawings
from games.trains_tables import bots, maps
from games.trains_tables.models import Game, Seat

DEFAULT_NAME = "Player 1"
DEFAULT_OPPONENTS = ["Buy-Now", "Planner"]
FRIEND = "friend"
MOST_OPPONENTS = rules.TABLE_SIZE - 1
OPPONENTS = {name: f"Bot: {level} ({name})" for name, level in bots.LEVELS.items()}
OPPONENTS[FRIEND] = "A friend, by link"


class OpponentsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> list[str]:
        known = {folded(name): name for name in OPPONENTS}
        given = [each for each in value or () if each]
        if not 1 <= len(given) <= MOST_OPPONENTS:
            raise forms.ValidationError(f"Choose 1 to {MOST_OPPONENTS} opponents.")
        for each in given:
            if folded(each) not in known:
                raise forms.ValidationError(
                    f"“{printable(each)}” is not on offer. Choose from: {', '.join(OPPONENTS)}."
                )
        return [known[folded(each)] for each in given]


class MapInput(forms.FileInput):
    """A script may send the JSON as a plain field."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Source | None:
        if file := files.get(name):
            return Source(printable(file.name), file.read(limits.MAX_FILE_BYTES + 1))
        return Source(name, text.encode()) if (text := data.get(name)) else None


class MapField(forms.Field):
    widget = MapInput({"accept": ".json"})

    def clean(self, value: Source | None) -> Map:
        try:
            game_map = maps.read(value) if value else maps.europe()
        except BadInput as error:
            raise forms.ValidationError([str(problem) for problem in error.problems]) from None
        if not drawings.is_small(game_map):
            raise forms.ValidationError(
                f"People play on maps of up to {drawings.SMALL_CITIES} cities and "
                f"{drawings.SMALL_CONNECTIONS} connections. This one has {len(game_map.cities)} "
                f"and {len(game_map.connections):,}."
            )
        return game_map


class StartForm(forms.Form):
    name = NameField(label="Your name")
    opponent = OpponentsField()
    map = MapField(label="A map file", required=False, help_text="With none, you play on Europe.")

    def clean(self) -> dict[str, Any]:
        if {"opponent", "map"} <= self.cleaned_data.keys():
            has = len(Destinations(self.cleaned_data["map"]))
            if has < (needs := rules.destinations_needed(len(self.cleaned_data["opponent"]) + 1)):
                message = f"This map has {has} destinations, and these players need {needs}."
                self.add_error("map", message)
        return self.cleaned_data

    @property
    def menus(self) -> list[str]:
        """What each opponent's menu shows as chosen."""
        chosen = [each for each in self["opponent"].value() or () if each]
        return [*chosen, *[""] * MOST_OPPONENTS][:MOST_OPPONENTS]

    def save(self, visitor: str) -> Game:
        chosen = self.cleaned_data["opponent"]
        opponents = [Seat() if each == FRIEND else Seat(strategy=each) for each in chosen]
        host = Seat.person(self.cleaned_data["name"], visitor)
        return Game.start(visitor, self.cleaned_data["map"], [host, *opponents])


class MoveForm(TurnForm):
    """The answer as JSON. The page's own pick names the destinations to keep, by position."""

    answer = forms.CharField(required=False, max_length=2000)
    keep = forms.TypedMultipleChoiceField(
        required=False, coerce=int, choices=[(n, n) for n in range(rules.OFFERED_DESTINATIONS)]
    )

    def play(self, game: Game, name: str) -> None:
        game.require_turn(name)
        game.move(name, self._answer(game))

    def _answer(self, game: Game) -> rules.Answer:
        is_pick, text = game.position.phase == "set-up", self.cleaned_data["answer"]
        if is_pick and not text:
            if len(kept := set(self.cleaned_data["keep"])) != rules.KEPT_DESTINATIONS:
                raise Refusal(f"Choose two destinations to keep. You chose {len(kept) or 'none'}.")
            offered = rules.offered_destinations(game.config, game.position)
            return [each for position, each in enumerate(offered) if position not in kept]
        try:
            reading = Question(Source("answer", text.encode()))
            return reading.returned_destinations() if is_pick else reading.action()
        except BadInput as error:
            raise Refusal(f"That is no move. {error.problems[0]}") from None


class SeatForm(TurnForm):
    seat = forms.IntegerField(min_value=0, max_value=MOST_OPPONENTS)
