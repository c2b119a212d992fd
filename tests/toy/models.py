from django.db import models

from games.classrooms.models import Hosted
from games.common.matches import models as matches


class Game(matches.Match, Hosted):
    steps = models.JSONField(default=list)

    @property
    def shown_in(self):
        return [self.room.moves_topic] if self.room else []

    @property
    def total(self):
        return sum(self.steps)

    @property
    def turn(self):
        return len(self.steps) % 2

    def add(self, visitor, step):
        self.require_turn(visitor)
        winners = [self.turn] if self.total + step >= 5 else []
        self.change(steps=[*self.steps, step], is_over=bool(winners), winners=winners)


class Member(matches.Member):
    game = models.ForeignKey(Game, models.CASCADE, related_name="members")
