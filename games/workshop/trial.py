"""Try and Measure: runs that an exercise may offer beside judging. They reach no goal."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from games.common.processes import Heartbeat
from games.sandbox import Source
from games.workshop.exercise import Finding

if TYPE_CHECKING:
    from django import forms
    from django.http import QueryDict

Options = Mapping[str, Any]  # Stored as MessagePack: JSON's values, and bytes.


class Outcome(Struct, frozen=True):
    """What a trial has found so far."""

    facts: Mapping[str, Any] = {}  # JSON
    data: bytes = b""  # Such as a game to replay.
    problem: Finding | None = None  # The program crashed.
    score: Mapping[str, Any] | None = None  # JSON, which the version keeps.
    is_final: bool = True


class Trial(ABC):
    # Its partials: `options`, which gets `form`; `result`, which gets `run` and what `context`
    # returns; and, if it gives scores, `score`, which gets `score`.
    template: ClassVar[str]

    @abstractmethod
    def form(self, bot: Any, visitor: str, data: QueryDict | None) -> forms.Form:
        """Its `cleaned_data` become the options. `bot` is a `Bot`, which may not be stored yet."""

    @abstractmethod
    def step(
        self, source: Source, options: Options, so_far: Outcome | None, heartbeat: Heartbeat
    ) -> Outcome:
        """Like `Exercise.judge`. A run that is stopped keeps its last outcome."""

    def context(self, options: Options, outcome: Outcome) -> Mapping[str, Any]:
        return {}
