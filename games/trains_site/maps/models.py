from django.db import models, transaction
from django.urls import reverse

from games.common.fields import PhraseField
from games.common.ids import ID_LENGTH
from games.common.models import Versioned
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.trains.map import Map
from games.trains.storage import stored_inputs
from games.trains_site.board import grounds
from games.trains_site.maps import titles

MAX_OWN_MAPS = 100
UNDO_STEPS = 50


class OwnMap(Versioned):
    """A visitor's map. A game or a tournament takes a copy, so no edit can change one."""

    owner = models.CharField(max_length=ID_LENGTH, db_index=True)
    title = PhraseField()
    map_data = models.BinaryField()
    pins_data = models.JSONField(default=list)  # No edit changes them.
    step = models.PositiveIntegerField(default=0)  # The number of the revision that it shows.

    def __str__(self) -> str:
        return str(self.title)

    def get_absolute_url(self) -> str:
        return reverse("maps:map", args=[self.pk])

    @classmethod
    @transaction.atomic
    def start(cls, owner: str, title: str, game_map: Map, pins: grounds.Pins = ()) -> "OwnMap":
        taken = [*cls.objects.filter(owner=owner).values_list("title", flat=True)]
        if len(taken) >= MAX_OWN_MAPS:
            raise Refusal(
                phrase(
                    "You have %(most)s maps, which is the limit. Delete one first.",
                    most=MAX_OWN_MAPS,
                )
            )
        data = stored_inputs.to_bytes(game_map)
        title = titles.unlike(title, taken)
        own = cls.objects.create(owner=owner, title=title, map_data=data, pins_data=pins)
        own.revisions.create(number=0, map_data=data)
        return own

    @property
    def key(self) -> str:
        return self.pk

    @property
    def map(self) -> Map:
        return stored_inputs.map_from_bytes(bytes(self.map_data))

    @property
    def pins(self) -> grounds.Pins:
        return grounds.from_json(self.pins_data) or grounds.pins_of(self.map)

    def hand_out(self) -> Map:
        """The map, for a game, a tournament or a file, whose pages will then find its land."""
        grounds.remember(self.owner, self.map, grounds.from_json(self.pins_data))
        return self.map

    @property
    def can_undo(self) -> bool:
        return self.revisions.filter(number__lt=self.step).exists()

    @property
    def can_redo(self) -> bool:
        return self.revisions.filter(number__gt=self.step).exists()

    @transaction.atomic
    def revise(self, game_map: Map, *, amends: bool = False) -> None:
        """Saves an edit, as one step to undo, or as part of the last step."""
        if game_map == self.map:
            return
        step = self.step if amends else self.step + 1
        self.change(map_data=stored_inputs.to_bytes(game_map), step=step)
        self.revisions.exclude(number__range=(self.step - UNDO_STEPS, self.step - 1)).delete()
        self.revisions.create(number=self.step, map_data=self.map_data)

    def undo(self) -> None:
        self._go_to(self.step - 1, phrase("There is nothing more to undo."))

    def redo(self) -> None:
        self._go_to(self.step + 1, phrase("There is nothing to redo."))

    def _go_to(self, number: int, refusal: str) -> None:
        if not (revision := self.revisions.filter(number=number).first()):
            raise Refusal(refusal)
        self.change(map_data=revision.map_data, step=number)


class Revision(models.Model):
    """A map as it was after one edit."""

    own_map = models.ForeignKey(OwnMap, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    map_data = models.BinaryField()
