from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.common.forms import NameField, TurnForm
from games.common.matches import names
from games.common.matches.seats import Seat
from games.common.pages import Request
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.common.text import printable
from games.trains import rules
from games.trains.input import BadInput, Question, Source, folded
from games.trains_site.maps.advice import too_small_for
from games.trains_site.maps.choices import DEFAULT, MapChoiceField, find
from games.trains_site.maps.display import too_big_to_play
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.maps.starting.forms import MapFileField
from games.trains_site.play import bots, coaching
from games.trains_site.play.models import Game, deal
from games.workshop.opponents.models import MINE, Opponent
from games.workshop.opponents.starting import has_own_bot, own_bot

DEFAULT_OPPONENTS = ["Buy-Now", "Planner"]
FRIEND = "friend"
MAX_OPPONENTS = rules.TABLE_SIZE - 1
OPPONENTS = {name: level.in_menu for name, level in bots.LEVELS.items()}
OPPONENTS[FRIEND] = phrase("A friend, by link")
OPPONENTS[MINE] = phrase("Your bot")
TURN_TIMES = {
    "": gettext_lazy("No limit"),
    "15": gettext_lazy("15 seconds"),
    "30": gettext_lazy("30 seconds"),
    "60": gettext_lazy("1 minute"),
    "120": gettext_lazy("2 minutes"),
    "300": gettext_lazy("5 minutes"),
}


class OpponentsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> list[str]:
        known = {folded(name): name for name in OPPONENTS}
        given = [each for each in value or () if each]
        if not 1 <= len(given) <= MAX_OPPONENTS:
            raise forms.ValidationError(
                phrase("Choose 1 to %(most)s opponents.", most=MAX_OPPONENTS)
            )
        for each in given:
            if folded(each) not in known:
                raise forms.ValidationError(
                    phrase(
                        "“%(name)s” is not on offer. Choose from: %(names)s.",
                        name=printable(each),
                        names=", ".join(OPPONENTS),
                    )
                )
        return [known[folded(each)] for each in given]


class StartForm(forms.Form):
    name = NameField(label=gettext_lazy("Your name"))
    opponent = OpponentsField()
    turn_seconds = forms.TypedChoiceField(
        label=gettext_lazy("Time for each turn"),
        help_text=gettext_lazy("When it runs out, a bot moves for that turn."),
        choices=TURN_TIMES,
        coerce=int,
        empty_value=None,
        required=False,
    )
    chosen_map = MapChoiceField()
    map = MapFileField(
        label=gettext_lazy("A map file"),
        required=False,
        help_text=gettext_lazy("It takes the place of the map chosen above."),
    )

    def __init__(self, *args: Any, request: Request, **options: Any) -> None:
        super().__init__(*args, **options)
        self._request = request
        self._bot: Opponent | None = None
        field = self.fields["chosen_map"]
        assert isinstance(field, MapChoiceField)
        field.offer(request.visitor, self["chosen_map"].value())

    def clean_opponent(self) -> list[str]:
        opponents: list[str] = self.cleaned_data["opponent"]
        if MINE in opponents:
            try:
                self._bot = own_bot(self._request, Game.exercise_slug)
            except Refusal as refusal:
                raise forms.ValidationError(str(refusal)) from None
        return opponents

    def clean(self) -> dict[str, Any]:
        if {"opponent", "chosen_map", "map"} <= self.cleaned_data.keys():
            field = "map" if self.cleaned_data["map"] else "chosen_map"
            self.game_map = self.cleaned_data[field] or EUROPE.map
            players = len(self.cleaned_data["opponent"]) + 1
            if problem := too_big_to_play(self.game_map) or too_small_for(players, self.game_map):
                self.add_error(field, problem)
        return self.cleaned_data

    @cached_property
    def opponents(self) -> dict[str, str]:
        """What each menu offers."""
        has_bot = has_own_bot(self._request, Game.exercise_slug)
        return {value: label for value, label in OPPONENTS.items() if value != MINE or has_bot}

    @property
    def menus(self) -> list[str]:
        """What each opponent's menu shows as chosen."""
        chosen = [each for each in self["opponent"].value() or () if each]
        return [*chosen, *[""] * MAX_OPPONENTS][:MAX_OPPONENTS]

    @property
    def crowding(self) -> str:
        """A word if the menus seat more players than their map suits."""
        try:
            game_map = find(self["chosen_map"].value() or DEFAULT)
        except LookupError:
            return ""
        return coaching.crowding(game_map, 1 + sum(map(bool, self.menus)))

    def save(self, visitor: str) -> Game:
        chosen = self.cleaned_data["opponent"]
        seats = [Game.person(self.cleaned_data["name"], visitor)]
        for each in chosen:
            if each == MINE:
                seats.append(Opponent.seat(seat.name for seat in seats))
            else:
                seats.append(Seat() if each == FRIEND else Seat("", bot=each))
        turn_seconds = self.cleaned_data["turn_seconds"] if FRIEND in chosen else None
        return Game.start(seats, bot=self._bot, turn_seconds=turn_seconds, **deal(self.game_map))


class NameForm(forms.Form):
    """All that there is to choose in a game whose deal is settled."""

    name = NameField(label=gettext_lazy("Your name"), required=False)

    def __init__(self, request: Request, *, is_sent: bool = True) -> None:
        data = request.POST if is_sent and request.method == "POST" else None
        super().__init__(data, initial=names.filled_in(request))

    def clean_name(self) -> str:
        return str(self.cleaned_data["name"] or self.initial["name"])


class MoveForm(TurnForm):
    """The answer as JSON. The page's own pick names the destinations to keep, by position."""

    answer = forms.CharField(required=False, max_length=2000)
    keep = forms.TypedMultipleChoiceField(
        required=False, coerce=int, choices=[(n, n) for n in range(rules.OFFERED_DESTINATIONS)]
    )


def play(game: Game, visitor: str, text: str, keep: list[int]) -> None:
    """Makes the move in a `MoveForm`."""
    game.require_turn(visitor)
    game.move(visitor, _answer(game, text, set(keep)))


def _answer(game: Game, text: str, kept: set[int]) -> rules.Answer:
    is_pick = game.position.phase == "set-up"
    if is_pick and not text:
        if not kept:
            raise Refusal(phrase("Choose two destinations to keep. You chose none."))
        if len(kept) != rules.KEPT_DESTINATIONS:
            raise Refusal(
                phrase("Choose two destinations to keep. You chose %(number)s.", number=len(kept))
            )
        offered = rules.offered_destinations(game.config, game.position)
        return [each for position, each in enumerate(offered) if position not in kept]
    try:
        reading = Question(Source("answer", text.encode()))
        return reading.returned_destinations() if is_pick else reading.action()
    except BadInput as error:
        raise Refusal(phrase("That is no move. %(problem)s", problem=error.problems[0])) from None


class SeatForm(TurnForm):
    seat = forms.IntegerField(min_value=0, max_value=MAX_OPPONENTS)
