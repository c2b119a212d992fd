"""What a player is shown below the final scores."""

from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext

from games.common.pages import Request
from games.common.sharing import shared_url
from games.trains_site.play.afterwards import par, review, wording
from games.trains_site.play.daily.statistics import Statistics
from games.trains_site.play.daily_deals import DailyEntry
from games.trains_site.play.models import Game
from games.trains_site.play.scorecards import Scorecard

LATEST_FRIENDS = 10


class Mark(NamedTuple):
    """A score on this deal. With no name, it is the player's own."""

    name: str
    score: int | None


class Afterwards:
    def __init__(self, request: Request, card: Scorecard) -> None:
        self._request = request
        self.card = card
        self.game = card.game
        self.has_stand_ins = par.has_stand_ins(card)

    @classmethod
    def of(cls, request: Request, game: Game) -> "Afterwards | None":
        card = game.scorecard_of(request.visitor)
        return cls(request, card) if card else None

    @cached_property
    def par(self) -> dict[str, int] | None:
        return par.work_out(self.card)

    @cached_property
    def ladder(self) -> list[Mark]:
        """Par and the player's own score, the best first."""
        own = [] if self.card.score is None else [("", self.card.score)]
        marks = sorted([*own, *(self.par or {}).items()], key=lambda mark: -mark[1])
        return [Mark(*mark) for mark in marks]

    @cached_property
    def review(self) -> list[wording.Line]:
        if self.card.score is None:
            return []
        game, name = self.game, self.card.seat.name
        found = review.moments(
            game.config.map, game.log, name, self.bot_moves, game.played_out_from
        )
        return [*map(wording.line, found)]

    @cached_property
    def bot_moves(self) -> list[int]:
        return self.game.moves_made_for(self.card.seat.name)

    @property
    def margin(self) -> int | None:
        """Over the score that this game was played to beat."""
        own, target = self.card.score, self.game.rival.score if self.game.rival else None
        return None if own is None or target is None else own - target

    @property
    def can_challenge(self) -> bool:
        """A friend gets one game of today's deal, as everyone does."""
        is_todays = self.game.day and self.game.day >= timezone.localdate()
        return self.card.score is not None and not is_todays

    @cached_property
    def friends(self) -> list[Mark]:
        """The latest who have finished the challenge."""
        games = self.card.attempts.filter(is_over=True).exclude(host=self._request.visitor)
        latest, number = games.order_by("-changed")[:LATEST_FRIENDS], self.card.number
        return [Mark(game.seats[number].name, game.score_of(number)) for game in latest]

    @cached_property
    def statistics(self) -> Statistics | None:
        """For the game that counts for its day."""
        if self.game.day and DailyEntry.objects.filter(game=self.game).exists():
            return Statistics(self._request.visitor, self.game.day)
        return None

    @property
    def daily_result(self) -> str:
        """To share. It names no city or card."""
        assert self.game.day
        title = gettext("Trains · Daily deal of %(day)s") % {"day": date_format(self.game.day)}
        link = shared_url(self._request, reverse("trains_tables:daily"))
        if (score := self.card.score) is None:
            return "\n".join([title, "🏳️ " + gettext("Resigned"), link])
        scored = self.game.position.scores
        own = next(each for each in scored if each.player == self.card.seat.name)
        signs = "".join("✅" if each.made else "❌" for each in own.destinations)
        points = ngettext("%(count)d point", "%(count)d points", abs(score)) % {"count": score}
        lines = [title, f"🚂{signs}{'🛤️' * bool(own.bonus)} {points}"]
        if self.par:
            counts = {"beaten": sum(score > each for each in self.par.values())}
            beaten = gettext("Bots beaten on this deal: %(beaten)d of %(all)d")
            lines.append(beaten % (counts | {"all": len(self.par)}))
        return "\n".join([*lines, link])
