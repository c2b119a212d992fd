"""The list of games. An app is on it when its `apps.py` has a `GameConfig`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from django.apps import AppConfig, apps
from django.core.exceptions import ImproperlyConfigured
from django.urls import URLPattern, URLResolver

from games.common.history import Source
from games.common.phrases import Phrase, plural

if TYPE_CHECKING:  # These need models, and this module is loaded before any.
    from games.common import jobs
    from games.common.pages import Request

GAMES = plural("%(count)s game or challenge", "%(count)s games and challenges")


class History(Protocol):
    def __call__(self, visitor: str, *, only_open: bool = False) -> list[Source]: ...


@dataclass(frozen=True, kw_only=True)
class VisitorData:
    """What an app stores for visitors. It cannot offer one of these four without the others."""

    history: History
    forget: Callable[[str], None]  # In short transactions. A second try must finish the first.
    merge: Callable[[str, str], None]  # Gives the first visitor's rows to the second.
    prune: Callable[[datetime], int]  # Deletes what is untouched since then, and counts it.
    noun: str = "game"  # What `prune` counts.
    counted: Phrase = GAMES  # What `history` lists.


@dataclass(frozen=True)
class Card:
    """On the home page. The template gets `card`, and the visitor's `open_games`."""

    template: str
    context: Callable[[Request], Mapping[str, object]] = lambda request: {}


@dataclass(frozen=True, kw_only=True)
class Offer:
    routes: Sequence[URLPattern | URLResolver]
    visitor_data: VisitorData | None  # No default, so that leaving it out is a decision.
    card: Card | None = None
    activities: Sequence[type[Any]] = ()  # Subclasses of the classrooms' `Activity`.
    contests: Sequence[Any] = ()  # The classrooms' `Contest`s.
    exercises: Sequence[Any] = ()  # The workshop's `Exercise`s.
    job_kinds: Sequence[jobs.Kind] = ()
    prepare: Callable[[], object] = lambda: None  # Each time the site starts, once migrated.


class GameConfig(AppConfig):
    """A game, or one app of a game that has several."""

    # A template whose partials fill the `{% slot %}` tags of the site's own pages.
    slots = ""
    # Deleting a row of one of these models also erases it from SQLite's log.
    models_with_names: Sequence[str] = ()

    def __init_subclass__(cls) -> None:
        cls.default = True  # Or Django, finding this class too in an `apps.py`, would take neither.

    def make_offer(self) -> Offer:
        """Import the app's modules in here: Django reads `apps.py` before it loads any model."""
        raise NotImplementedError

    @cached_property
    def offer(self) -> Offer:
        offer = self.make_offer()
        fields = (field for model in self.get_models() for field in model._meta.fields)
        if not offer.visitor_data and (held := [f for f in fields if "visitor" in f.name]):
            raise ImproperlyConfigured(
                f"{held[0]} holds visitors, so {self.name} must offer `visitor_data`."
            )
        return offer


def configs() -> list[GameConfig]:
    """In the order of `INSTALLED_APPS`."""
    return [config for config in apps.get_app_configs() if isinstance(config, GameConfig)]


def offers() -> list[Offer]:
    return [config.offer for config in configs()]


def visitor_data() -> list[VisitorData]:
    return [offer.visitor_data for offer in offers() if offer.visitor_data]
