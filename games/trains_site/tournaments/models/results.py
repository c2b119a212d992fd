"""A run's results: its tables and its standings."""

from functools import cached_property
from typing import Any, Self

from django.db import models

from games.common.phrases import phrase
from games.trains import manager
from games.trains.events import Ejected
from games.trains.storage import stored_table


class Fate(models.TextChoices):
    WON = "won"
    KNOCKED_OUT = "knocked out", phrase("Knocked out")
    EJECTED = "ejected"
    DID_NOT_PLAY = "did not play", phrase("Did not play")


class Table(models.Model):
    """One game, with its events."""

    tournament = models.ForeignKey("Tournament", models.CASCADE, "tables", db_index=False)
    round = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    data = models.BinaryField()

    class Meta:
        ordering = ["round", "number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "number"], name="one_table")
        ]

    def __str__(self) -> str:
        return phrase(
            "Round %(round)s, table %(number)s", round=str(self.round), number=str(self.number)
        )

    @cached_property
    def played(self) -> manager.Table:
        return self.tournament.names.put_in(stored_table.from_bytes(self.data))

    @cached_property
    def ending(self) -> manager.Table:
        """For pages that show many tables, and none of their moves."""
        return self.tournament.names.put_in(stored_table.from_bytes(self.data, moves=False))


class ArrayLength(models.Func):
    function = "json_array_length"
    output_field = models.IntegerField()

    def as_postgresql(self, compiler: Any, connection: Any, **more: Any) -> Any:
        return self.as_sql(compiler, connection, function="jsonb_array_length", **more)


class Standings(models.QuerySet["Standing"]):
    """The ejected players, by their kind of fault and by their round."""

    _BROKE_A_RULE = models.Q(ejection_fields__2__in=manager.CHEATING)  # The third is the kind.

    def cheaters(self) -> Self:
        return self.filter(self._BROKE_A_RULE, fate=Fate.EJECTED)

    def crashed_or_timed_out(self) -> Self:
        return self.filter(~self._BROKE_A_RULE, fate=Fate.EJECTED)

    def of_round(self, number: int, last: int) -> Self:
        return self.alias(round=_round_of_ejection(last)).filter(round=number)

    def count_by_round(self, last: int) -> dict[int, int]:
        rounds = self.order_by().annotate(round=_round_of_ejection(last)).values_list("round")
        return dict(rounds.annotate(models.Count("pk")))


def _round_of_ejection(last: int) -> models.Case:
    """0 before the first game. An ejection after the last game counts to the last round."""
    at_the_end = models.When(ejection_fields__0="end", then=last)  # The first is the call.
    return models.Case(at_the_end, default=ArrayLength("tables"))


class Standing(models.Model):
    """How one player did."""

    tournament = models.ForeignKey("Tournament", models.CASCADE, "standings", db_index=False)
    # The row in the standings, from 1, so that any page of them is found without counting.
    position = models.PositiveIntegerField()
    place = models.PositiveIntegerField(null=True)  # Shared in a tie; none for the ejected.
    key = models.TextField()  # The player, as the logs have it.
    strategy = models.TextField()
    fate = models.CharField(max_length=12, choices=Fate)
    tables = models.JSONField()  # The player's table in round 1, in round 2, and so on.
    score = models.IntegerField(null=True)  # At the last of them.
    ejection_fields = models.JSONField(null=True)

    objects = Standings.as_manager()

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "position"], name="one_standing")
        ]
        indexes = [models.Index(fields=["tournament", "key"], name="standing_by_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.tournament.names.of(self.key)

    @property
    def last_table(self) -> tuple[int, int] | None:
        """Its round and its number."""
        return (len(self.tables), self.tables[-1]) if self.tables else None

    @property
    def ejection_table(self) -> tuple[int, int] | None:
        """None for a player who was ejected before the first game or after the last."""
        at_table = self.ejection and self.ejection.call not in {"start", "end"}
        return self.last_table if at_table else None

    @property
    def ejection(self) -> Ejected | None:
        fields = self.ejection_fields
        return stored_table.read_ejection([self.name, *fields]) if fields else None

    @property
    def cheated(self) -> bool:
        return self.ejection is not None and self.ejection.kind in manager.CHEATING
