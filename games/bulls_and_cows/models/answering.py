from collections.abc import Sequence
from typing import Any, Self

from django.db import models
from django.urls import reverse

from games.bulls_and_cows import rules
from games.bulls_and_cows.exercises.guessing import bot as guessing
from games.bulls_and_cows.review import Clash, clashes
from games.bulls_and_cows.smart_guy import SmartGuy, remaining_secrets
from games.common.ids import ID_LENGTH
from games.common.phrases import phrase
from games.common.processes import Heartbeat
from games.common.refusal import Refusal
from games.sandbox import Source
from games.workshop.exercise import Finding
from games.workshop.opponents.models import AgainstBot, Opponent, Stop


class ReversedGame(AgainstBot):
    """The visitor thinks of a secret and answers, and SmartGuy or a workshop's bot guesses."""

    visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    # One more guess than answers, unless a bot is thinking, a guess has won or no secret fits.
    guesses = models.JSONField()
    answers = models.JSONField(default=list)
    revealed = models.CharField(max_length=rules.CODE_LENGTH, blank=True)

    exercise_slug = "bulls-and-cows"
    bot_button = phrase("Let it guess your secret")

    class Meta:
        indexes = [models.Index(fields=["visitor", "created", "id"], name="history_of_answering")]

    def get_absolute_url(self) -> str:
        return reverse("bulls_and_cows:reversed", args=[self.pk])

    @classmethod
    def start(cls, visitor: str) -> "ReversedGame":
        return cls.objects.create(visitor=visitor, guesses=[SmartGuy().suggest([])])

    @classmethod
    def start_against(cls, bot: Opponent, visitor: str, name: str = "") -> Self:
        return cls.objects.create(visitor=visitor, guesses=[], bot=bot)

    @property
    def history(self) -> list[rules.Turn]:
        turns = zip(self.guesses, self.answers, strict=False)
        return [rules.Turn(guess, rules.Answer(*answer)) for guess, answer in turns]

    @property
    def open_guess(self) -> str | None:
        return self.guesses[-1] if len(self.guesses) > len(self.answers) else None

    @property
    def is_cracked(self) -> bool:
        has_answer = bool(self.answers) and not self.open_guess
        return has_answer and not clashes(self.guesses[-1], self.history)

    @property
    def is_bots_turn(self) -> bool:
        return not self.open_guess and _needs_guess(self.history)

    @property
    def wrong_answers(self) -> list[Clash]:
        return clashes(self.revealed, self.history) if self.revealed else []

    def answer(self, answer: rules.Answer) -> None:
        if not self.open_guess:
            raise Refusal(phrase("There is no guess to answer."))
        history = [*self.history, rules.Turn(self.open_guess, answer)]
        self.change(guesses=self._guesses_after(history), answers=[*self.answers, answer])

    def let_bot_move(self, source: Source, heartbeat: Heartbeat) -> None:
        if len(self.guesses) >= guessing.MAX_GUESSES:
            self.stop_bot(Stop.OUT_OF_TURNS)
            return
        reply = guessing.ask_guess(source, self.history, heartbeat)
        if isinstance(reply, Finding):
            self.stop_bot(Stop.FAILED, reply)
        else:
            self.change(guesses=[*self.guesses, reply])

    def dismiss_bot(self) -> None:
        if not (self.is_bot_playing and _needs_guess(self.history)):
            raise Refusal(phrase("No bot is guessing."))
        self.stop_bot(Stop.DISMISSED)

    def without_bot(self) -> dict[str, Any]:
        return {"guesses": self._guesses_after(self.history)}

    def take_back(self) -> None:
        """Asks again for the first answer that is known to be wrong, or else for the last."""
        if not self.answers:
            raise Refusal(phrase("There is no answer to take back."))
        number = self.wrong_answers[0].number if self.revealed else len(self.answers)
        self.change(guesses=self.guesses[:number], answers=self.answers[: number - 1], revealed="")

    def reveal(self, typed: str) -> None:
        if self.is_cracked or _needs_guess(self.history):
            raise Refusal(phrase("Your answers fit together, so there is no wrong one to find."))
        self.change(revealed=rules.read_code(typed))

    def _guesses_after(self, history: Sequence[rules.Turn]) -> list[str]:
        """With SmartGuy's next one, if it is to guess."""
        guesses = [turn.guess for turn in history]
        goes_on = not self.is_bot_playing and _needs_guess(history)
        return [*guesses, SmartGuy().suggest(history)] if goes_on else guesses


def _needs_guess(history: Sequence[rules.Turn]) -> bool:
    return not any(turn.answer.wins for turn in history) and bool(remaining_secrets(history))
